#include "framework/gl/checked.hpp"

#include <fmt/format.h>

#include "framework/gl/opengl.hpp"

namespace motes::gl {
namespace {

/// The oldest waiting error. It forgets the others.
GLenum take_errors() {
    const GLenum first = glGetError();
    // Bounded, because a lost context reports an error for ever.
    for (int left = 8; first != GL_NO_ERROR && left > 0; --left) glGetError();
    return first;
}

const char* error_meaning(GLenum error) {
    switch (error) {
        case GL_INVALID_ENUM:
            return "It was given a GL_ constant that it does not take.";
        case GL_INVALID_VALUE:
            return "It was given a size, offset or name that is out of range.";
        case GL_OUT_OF_MEMORY:
            return "There was not enough memory for it.";
        case GL_INVALID_FRAMEBUFFER_OPERATION:
            return "There was no framebuffer to draw into.";
        default:
            return "It needed a buffer or vertex array to be bound, or a capture begun or ended.";
    }
}

/// While it lives, keeps the driver's own account of the first error. macOS gives none.
class DebugListener {
public:
    DebugListener() {
        if (GLAD_GL_KHR_debug == 0) return;
        glDebugMessageCallback(hear, &account_);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glEnable(GL_DEBUG_OUTPUT);
    }
    DebugListener(const DebugListener&) = delete;
    DebugListener& operator=(const DebugListener&) = delete;
    ~DebugListener() {
        if (GLAD_GL_KHR_debug == 0) return;
        glDisable(GL_DEBUG_OUTPUT);
        glDebugMessageCallback(nullptr, nullptr);
    }

    const std::string& account() const { return account_; }

private:
    static void GLAD_API_PTR hear(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                  GLsizei /*length*/, const GLchar* message, const void* kept) {
        auto& account = *static_cast<std::string*>(const_cast<void*>(kept));
        if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR && account.empty()) {
            account = message;
        }
    }

    std::string account_;
};

}  // namespace

void checked(const std::string& part, const std::function<void()>& work) {
    take_errors();  // they are somebody else's
    DebugListener listener;
    work();
    const GLenum error = take_errors();
    if (error == GL_NO_ERROR) return;
    const std::string& account = listener.account();
    throw CallError(fmt::format("OpenGL refused a call in {}.\n{}{}{}", part, error_meaning(error),
                                account.empty() ? "" : "\nThe driver says: ", account));
}

}  // namespace motes::gl
