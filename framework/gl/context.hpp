// OpenGL with no display.
#pragma once

#include <memory>

namespace motes::gl {

/// A 3.3 core context from surfaceless EGL, current on the thread that made it. It has no
/// framebuffer of its own: bind a Target before any draw call, even one that only captures.
class HeadlessContext {
public:
    /// Throws SetupError, in one line, where the machine has no EGL or no driver for it.
    HeadlessContext();
    ~HeadlessContext();

private:
    struct Egl;
    std::unique_ptr<Egl> egl_;
};

}  // namespace motes::gl
