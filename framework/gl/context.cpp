#include "framework/gl/context.hpp"

#include <array>
#include <cstdint>
#include <string>

#include "framework/errors.hpp"
#include "framework/gl/opengl.hpp"
#include "framework/module.hpp"

namespace motes::gl {
namespace {

// EGL is opened at run time, so that programs which load this library start without it. These
// are the few numbers that we need from its specification.
constexpr unsigned egl_surfaceless_platform = 0x31DD;
constexpr unsigned egl_opengl_api = 0x30A2;
constexpr std::int32_t egl_major_version = 0x3098;
constexpr std::int32_t egl_minor_version = 0x30FB;
constexpr std::int32_t egl_profile_mask = 0x30FD;
constexpr std::int32_t egl_core_profile = 1;
constexpr std::int32_t egl_none = 0x3038;

[[noreturn]] void no_opengl(const std::string& cause) {
    throw SetupError("no OpenGL: " + cause +
                     " (on Debian or Ubuntu, install libegl1, libegl-mesa0 and libgl1-mesa-dri)");
}

}  // namespace

struct HeadlessContext::Egl {
    SharedLibrary library{"libEGL.so.1", SharedLibrary::Kind::plugin};
    void* display = nullptr;
    void* context = nullptr;

    template <class Result = unsigned, class... Arguments>
    Result call(const char* name, Arguments... arguments) const {
        return library.function<Result(Arguments...)>(name)(arguments...);
    }

    bool make_current(void* wanted) const {
        void* const no_surface = nullptr;
        return call("eglMakeCurrent", display, no_surface, no_surface, wanted) != 0;
    }

    void open() {
        void* const none = nullptr;
        display = call<void*>("eglGetPlatformDisplay", egl_surfaceless_platform, none, none);
        if (display == nullptr || call("eglInitialize", display, none, none) == 0) {
            no_opengl("EGL has no driver that works without a display");
        }
        const std::array wishes{egl_major_version, 3,       egl_minor_version, 3, egl_profile_mask,
                                egl_core_profile,  egl_none};
        call("eglBindAPI", egl_opengl_api);
        context = call<void*>("eglCreateContext", display, none, none, wishes.data());
        if (context == nullptr || !make_current(context)) {
            no_opengl("the driver refused a 3.3 core context");
        }
        load_functions(library.function<GLADapiproc(const char*)>("eglGetProcAddress"));
    }

    // The display stays initialised: every context in the process shares it.
    ~Egl() {
        if (context == nullptr) return;
        make_current(nullptr);
        call("eglDestroyContext", display, context);
    }
};

HeadlessContext::HeadlessContext() {
    try {
        egl_ = std::make_unique<Egl>();
        egl_->open();
    } catch (const LoadError& error) {
        no_opengl(error.what());
    }
}

HeadlessContext::~HeadlessContext() = default;

}  // namespace motes::gl
