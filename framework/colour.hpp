// Colours, and pictures made of them.
#pragma once

#include <cstdint>
#include <vector>

namespace motes {

/// sRGB components and opacity, each from 0 to 1.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    constexpr Colour faded(double opacity) const {
        return {red, green, blue, alpha * static_cast<float>(opacity)};
    }
    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    const auto byte = [hex](unsigned shift) { return static_cast<float>((hex >> shift) & 255U); };
    return {byte(16) / 255, byte(8) / 255, byte(0) / 255};
}

/// `from` at 0, `to` at 1.
constexpr Colour blend(Colour from, Colour to, double amount) {
    const auto mix = [amount](float a, float b) {
        return static_cast<float>(a + (b - a) * amount);
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
            mix(from.alpha, to.alpha)};
}

/// Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness, and a
/// grey that shows on both the light and the dark theme.
namespace palette {
inline constexpr Colour orange = rgb(0xE69F00);
inline constexpr Colour sky = rgb(0x56B4E9);
inline constexpr Colour green = rgb(0x009E73);
inline constexpr Colour yellow = rgb(0xF0E442);
inline constexpr Colour blue = rgb(0x0072B2);
inline constexpr Colour vermilion = rgb(0xD55E00);
inline constexpr Colour purple = rgb(0xCC79A7);
inline constexpr Colour grey = rgb(0x8A919C);
}  // namespace palette

/// Four bytes for each pixel (red, green, blue, alpha), top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

}  // namespace motes
