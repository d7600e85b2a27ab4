// How the items of a picture are inked.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "framework/scene.hpp"

namespace motes {

struct Style {
    bool three_dimensional = false;
    bool light = false;  ///< The background is.
    /// Faint and a little wider, so that it shows as a halo round a result that agrees with it.
    bool ghost = false;

    /// Deepens a colour that would vanish against a light background, and white the most. Its tint
    /// is strengthened first, or every pale colour would turn the same grey.
    Colour legible(Colour colour) const {
        constexpr float brightest = 0.62F;
        const auto luma = [](Colour c) { return 0.3F * c.red + 0.59F * c.green + 0.11F * c.blue; };
        const float excess = luma(colour) - brightest;
        if (!light || excess <= 0) return colour;
        const float top = std::max({colour.red, colour.green, colour.blue});
        const auto strong = [top](float part) {
            const float square = part * part / (top * top);
            return square * square * square;
        };
        const Colour tinted = blend(
            colour, {strong(colour.red), strong(colour.green), strong(colour.blue), colour.alpha},
            excess / (1 - brightest));
        return blend({0, 0, 0, colour.alpha}, tinted,
                     std::min(1.F, (brightest - 0.5F * excess) / luma(tinted)));
    }

    double opacity() const { return ghost ? 0.3 : 1; }

    /// The colour of an item's place `index`, for Points, Lines or a Surface.
    template <class Item>
    Colour colour_of(const Item& item, std::size_t index) const {
        const bool own = index < item.colours.size();
        return legible(own ? item.colours[index] : item.colour).faded(opacity());
    }
};

using PackedColour = std::array<std::uint8_t, 4>;

inline PackedColour packed(Colour colour) {
    // In this order, min and max turn NaN into a number.
    const auto byte = [](float part) {
        return static_cast<std::uint8_t>(std::max(0.F, std::min(255.F, part * 255 + 0.5F)));
    };
    return {byte(colour.red), byte(colour.green), byte(colour.blue), byte(colour.alpha)};
}

inline bool is_finite(Place place) {
    return std::isfinite(place.x + place.y + place.z);
}

}  // namespace motes
