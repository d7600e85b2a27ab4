#include "framework/draw/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstdlib>

#include "framework/errors.hpp"
#include "framework/gl/opengl.hpp"

namespace motes {
namespace {

// With no display SDL falls back on a driver that shows nothing.
bool driver_shows_windows() {
    const std::string driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

SDL_Window* open_window(const Window::Wishes& wishes) {
    if (!driver_shows_windows()) {
        throw SetupError("no display: it could not be reached, so nobody would see the window");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);  // for macOS
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    const glm::ivec2 position = wishes.position.value_or(glm::ivec2(SDL_WINDOWPOS_CENTERED));
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (wishes.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow("Motes", position.x, position.y, wishes.size.x, wishes.size.y, flags);
}

glm::ivec2 ask(void (*question)(SDL_Window*, int*, int*), SDL_Window* window) {
    glm::ivec2 answer;
    question(window, &answer.x, &answer.y);
    return answer;
}

}  // namespace

Window::Video::Video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw SetupError(std::string("no display: ") + SDL_GetError());
    }
}

Window::Video::~Video() {
    SDL_Quit();
}

bool Window::has_display() {
#ifdef __linux__
    if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY")) return false;
#endif
    try {
        const Video video;
        return driver_shows_windows();
    } catch (const SetupError&) {
        return false;
    }
}

Window::Window(const Wishes& wishes)
    : window_(open_window(wishes), SDL_DestroyWindow),
      context_(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr, SDL_GL_DeleteContext) {
    if (!context_) {
        throw SetupError(std::string("no OpenGL: a window with version 3.3 could not be opened (") +
                         SDL_GetError() + ")");
    }
    gl::load_functions([](const char* name) {
        return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name));
    });
    SDL_SetWindowMinimumSize(handle(), std::min(640, wishes.size.x), std::min(360, wishes.size.y));
    SDL_GL_SetSwapInterval(1);
    SDL_StartTextInput();
}

glm::ivec2 Window::size() const {
    return max(ask(SDL_GetWindowSize, handle()), 1);
}

glm::ivec2 Window::pixel_size() const {
    return max(ask(SDL_GL_GetDrawableSize, handle()), 1);
}

glm::ivec2 Window::position() const {
    return ask(SDL_GetWindowPosition, handle());
}

bool Window::is_full_screen() const {
    return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), title.c_str());
}

void Window::set_full_screen(bool full) {
    SDL_SetWindowFullscreen(handle(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::show_frame() {
    SDL_GL_SwapWindow(handle());
}

}  // namespace motes
