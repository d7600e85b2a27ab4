// An image's pixels as runs of one colour: how images are sent and stored.
#pragma once

#include <string>
#include <string_view>

#include "framework/colour.hpp"

namespace motes {

/// A check's image may have this many pixels on a side.
inline constexpr int largest_checked_side = 256;

/// Four bytes for each run: its length less one, red, green and blue. Opacity is not kept.
std::string pack_pixels(const Image& image);

/// Throws WireError unless the runs fill exactly such an image, of an allowed size.
Image unpack_pixels(std::uint64_t width, std::uint64_t height, std::string_view runs);

}  // namespace motes
