// A window with an OpenGL 3.3 core context.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "framework/vec.hpp"

struct SDL_Window;

namespace motes {

class Window {
public:
    struct Wishes {
        glm::ivec2 size{1280, 720};
        std::optional<glm::ivec2> position;
        bool full_screen = false;
    };

    /// False where a window would be seen by nobody.
    static bool has_display();

    /// Throws SetupError, in one line, if there is no display or no OpenGL.
    explicit Window(const Wishes& wishes);

    /// In the units of the mouse.
    glm::ivec2 size() const;
    /// In real pixels: more than size() on a HiDPI screen.
    glm::ivec2 pixel_size() const;
    glm::ivec2 position() const;
    bool is_full_screen() const;

    void set_title(const std::string& title);
    void set_full_screen(bool full);
    void show_frame();

    SDL_Window* handle() const { return window_.get(); }
    void* context() const { return context_.get(); }

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace motes
