// OpenGL with nothing to be seen.
#pragma once

#include <memory>

namespace motes::gl {

/// A 3.3 core context, current on the thread that made it. It comes from surfaceless EGL, which
/// needs no display, or else, as on macOS, from a hidden window of SDL's. Bind a Target before any
/// draw call, even one that only captures.
class HeadlessContext {
public:
    /// Throws SetupError, in one line, where the machine offers neither.
    HeadlessContext();

private:
    std::shared_ptr<void> context_;
};

}  // namespace motes::gl
