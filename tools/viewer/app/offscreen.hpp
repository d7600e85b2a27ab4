// Drawing with no window to be seen.
#pragma once

#include <optional>

#include "framework/gl/context.hpp"
#include "framework/gl/target.hpp"
#include "tools/viewer/ui/gui.hpp"

namespace motes {

class Offscreen {
public:
    /// Throws SetupError where there is no OpenGL.
    Offscreen(int width, int height) : target_(width, height) {}

    const gl::Target& target() const { return target_; }
    Renderer& renderer();
    /// One frame of the interface, and the same read back.
    void frame(double scale, bool light, const std::function<void(Ui&)>& draw);
    Image photograph(double scale, bool light, const std::function<void(Ui&)>& draw);

private:
    gl::HeadlessContext context_;
    gl::Target target_;
    std::optional<Renderer> renderer_;
    std::optional<Gui> gui_;
};

/// The bound framebuffer, without the opacity that blending leaves in it.
Image screenshot(int width, int height);

}  // namespace motes
