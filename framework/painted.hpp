// Images made by code.
#pragma once

#include <cmath>
#include <memory>

#include "framework/colour.hpp"

namespace motes {

/// The image whose pixels are `colour_at(column, row)`, with row 0 at the top. Components are
/// held between 0 and 1, and NaN gives 0.
template <class ColourAt>
std::shared_ptr<const Image> painted(int width, int height, const ColourAt& colour_at) {
    Image image{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
    std::uint8_t* byte = image.pixels.data();
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const Colour colour = colour_at(column, row);
            for (const float part : {colour.red, colour.green, colour.blue, colour.alpha}) {
                *byte++ = part > 0 ? std::lrint(255 * (part < 1 ? part : 1)) : 0;
            }
        }
    }
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace motes
