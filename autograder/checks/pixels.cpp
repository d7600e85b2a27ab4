#include "autograder/checks/pixels.hpp"

#include <algorithm>

#include "autograder/checks/wire.hpp"

namespace motes {

std::string pack_pixels(const Image& image) {
    std::string runs;
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        const std::uint8_t* pixel = &image.pixels[at];
        if (at > 0 && std::equal(pixel, pixel + 3, pixel - 4) && runs.end()[-4] != '\xFF') {
            runs.end()[-4] = static_cast<char>(static_cast<std::uint8_t>(runs.end()[-4]) + 1);
        } else {
            runs.append(1, '\0').append(pixel, pixel + 3);
        }
    }
    return runs;
}

Image unpack_pixels(std::uint64_t width, std::uint64_t height, std::string_view runs) {
    if (std::min(width, height) < 1 || std::max(width, height) > largest_checked_side) {
        throw WireError("an image has no allowed size");
    }
    Image image{static_cast<int>(width), static_cast<int>(height)};
    image.pixels.assign(4 * width * height, 255);
    std::size_t at = 0;
    for (; runs.size() >= 4; runs.remove_prefix(4)) {
        const std::size_t end = at + std::size_t{4} * (static_cast<std::uint8_t>(runs[0]) + 1);
        if (end > image.pixels.size()) break;
        for (; at < end; at += 4) std::copy_n(&runs[1], 3, &image.pixels[at]);
    }
    if (!runs.empty() || at != image.pixels.size()) {
        throw WireError("an image has the wrong number of pixels");
    }
    return image;
}

}  // namespace motes
