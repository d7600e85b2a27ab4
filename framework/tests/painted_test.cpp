#include "framework/painted.hpp"

#include "framework/tests/catch.hpp"

namespace motes {

TEST_CASE("a painted image is in rows from the top, with each component held to a byte") {
    const auto image = painted(2, 2, [](int column, int row) {
        return Colour{2.F * column, 0.2F - row, NAN, 1};
    });
    CHECK(image->width == 2);
    CHECK(image->pixels == std::vector<std::uint8_t>{0, 51, 0, 255, 255, 51, 0, 255,  //
                                                     0, 0, 0, 255, 255, 0, 0, 255});
}

}  // namespace motes
