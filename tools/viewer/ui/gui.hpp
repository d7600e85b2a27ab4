// Dear ImGui, set up for one size of type.
#pragma once

#include <functional>
#include <memory>

#include "framework/draw/window.hpp"
#include "tools/viewer/ui/ui.hpp"

union SDL_Event;

namespace motes {

/// The scale at which the interface fills `size` as it does 1280x720, in steps of an eighth.
double fitting_scale(Vec2 size);

/// Only one may exist at a time. It needs a current OpenGL context.
class Gui {
public:
    /// With no window it takes no input.
    Gui(const Window* window, double scale, double pixel_ratio);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    bool suits(double scale, double pixel_ratio) const;
    void take(const SDL_Event& event) const;

    /// Draws one frame into the bound framebuffer. With no renderer it only works out the layout,
    /// some of which ImGui learns a frame late.
    void frame(Vec2 size, bool light, Renderer* renderer, const std::function<void(Ui&)>& draw);

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    bool has_window_;
    Ui ui_;
};

}  // namespace motes
