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

    /// Darkens a colour that would vanish against a light background, and white the most.
    Colour legible(Colour colour) const {
        constexpr float brightest = 0.62F;
        const float luma = 0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue;
        if (!light || luma <= brightest) return colour;
        return blend({0, 0, 0, colour.alpha}, colour,
                     (brightest - 0.6F * (luma - brightest)) / luma);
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
