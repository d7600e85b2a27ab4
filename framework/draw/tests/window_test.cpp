#include "framework/draw/window.hpp"

#include <cstdlib>

#include "framework/tests/catch.hpp"

namespace motes {

TEST_CASE("a window that nobody would see is refused") {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    CHECK_FALSE(Window::has_display());
    CHECK_THROWS_WITH(Window({}), has_text("nobody would see"));
}

}  // namespace motes
