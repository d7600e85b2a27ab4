#include "framework/gl/context.hpp"

#include <array>
#include <cstdint>
#include <string>

#include "framework/errors.hpp"
#include "framework/gl/opengl.hpp"
#include "framework/module.hpp"

namespace motes::gl {
namespace {

#ifdef __APPLE__
constexpr const char* opengl_advice = "run `brew install sdl2`, and work at the Mac's own screen";
#else
constexpr const char* opengl_advice =
    "install Mesa's EGL: on Debian or Ubuntu, libegl1, libegl-mesa0 and libgl1-mesa-dri";
#endif

// EGL and SDL are opened at run time, so that programs which load this library build and start
// without them. Each context below names the few numbers that it needs from their headers.
struct OpenedLibrary {
    explicit OpenedLibrary(const char* name) : library(name, SharedLibrary::Kind::plugin) {}

    template <class Result = int, class... Arguments>
    Result call(const char* name, Arguments... arguments) const {
        return library.function<Result(Arguments...)>(name)(arguments...);
    }

    SharedLibrary library;
};

std::shared_ptr<void> egl_context() {
    constexpr unsigned surfaceless_platform = 0x31DD;
    constexpr unsigned opengl_api = 0x30A2;
    constexpr std::int32_t major_version = 0x3098;
    constexpr std::int32_t minor_version = 0x30FB;
    constexpr std::int32_t profile_mask = 0x30FD;
    constexpr std::int32_t core_profile = 1;
    constexpr std::int32_t end = 0x3038;
    void* const none = nullptr;

    const OpenedLibrary egl("libEGL.so.1");
    // It stays initialised: every context in the process shares it.
    void* display = egl.call<void*>("eglGetPlatformDisplay", surfaceless_platform, none, none);
    if (display == nullptr || egl.call("eglInitialize", display, none, none) == 0)
        throw LoadError("EGL has no driver that works without a display");
    const std::array wishes{major_version, 3, minor_version, 3, profile_mask, core_profile, end};
    egl.call("eglBindAPI", opengl_api);
    void* made = egl.call<void*>("eglCreateContext", display, none, none, wishes.data());
    if (made == nullptr || egl.call("eglMakeCurrent", display, none, none, made) == 0)
        throw LoadError("EGL's driver refused a 3.3 core context");
    std::shared_ptr<void> context(made, [=](void* old) {
        egl.call("eglMakeCurrent", display, none, none, none);
        egl.call("eglDestroyContext", display, old);
    });
    load_functions(egl.library.function<GLADapiproc(const char*)>("eglGetProcAddress"));
    return context;
}

std::shared_ptr<void> hidden_window_context() {
    constexpr std::uint32_t video = 0x20;
    constexpr std::uint32_t hidden_with_opengl = 0x8 | 0x2;
    constexpr int major_version = 17;
    constexpr int minor_version = 18;
    constexpr int context_flags = 20;
    constexpr int forward_compatible = 2;
    constexpr int profile_mask = 21;
    constexpr int core_profile = 1;

    const OpenedLibrary sdl(MOTES_SDL_LIBRARY);
    sdl.call("SDL_SetHint", "SDL_MAC_BACKGROUND_APP", "1");  // no icon in the Dock
    sdl.call("SDL_SetHint", "SDL_NO_SIGNAL_HANDLERS", "1");
    const auto reason = [&] { return LoadError(sdl.call<const char*>("SDL_GetError")); };
    if (sdl.call("SDL_InitSubSystem", video) != 0) throw reason();
    sdl.call("SDL_GL_SetAttribute", major_version, 3);
    sdl.call("SDL_GL_SetAttribute", minor_version, 3);
    sdl.call("SDL_GL_SetAttribute", context_flags, forward_compatible);
    sdl.call("SDL_GL_SetAttribute", profile_mask, core_profile);
    void* window = sdl.call<void*>("SDL_CreateWindow", "Motes", 0, 0, 1, 1, hidden_with_opengl);
    void* made = window != nullptr ? sdl.call<void*>("SDL_GL_CreateContext", window) : nullptr;
    if (made == nullptr) throw reason();
    std::shared_ptr<void> context(made, [=](void* old) {
        sdl.call<void>("SDL_GL_DeleteContext", old);
        sdl.call<void>("SDL_DestroyWindow", window);
        sdl.call<void>("SDL_QuitSubSystem", video);
    });
    load_functions(sdl.library.function<GLADapiproc(const char*)>("SDL_GL_GetProcAddress"));
    return context;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    std::string causes;
    for (const auto make : {egl_context, hidden_window_context}) {
        try {
            context_ = make();
            return;
        } catch (const LoadError& error) {
            causes += causes.empty() ? "" : ", and no hidden window: ";
            causes += error.what();
        }
    }
    throw SetupError("no OpenGL: " + causes + " (" + opengl_advice + ")");
}

}  // namespace motes::gl
