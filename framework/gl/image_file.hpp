// PNG and JPEG. Nothing here needs an OpenGL context, and any scene may call it.
#pragma once

#include <string>
#include <string_view>

#include "framework/colour.hpp"

namespace motes {

/// The most pixels along either side of an image that a user gives.
inline constexpr int largest_image_side = 4096;

/// Throws InputError if the file is unreadable, is no PNG or JPEG, or is larger than `largest`.
Image load_image(const std::string& path, int largest = largest_image_side);
/// The same for a file's contents. `name` is for errors.
Image decode_image(std::string_view bytes, const std::string& name,
                   int largest = largest_image_side);

/// The same colours, with nothing showing through.
Image opaque(Image image);

std::string encode_png(const Image& image);
/// Drops the opacity. `quality` is from 1 to 100.
std::string encode_jpeg(const Image& image, int quality = 90);

/// Writes a JPEG if `path` ends in .jpg or .jpeg, and a PNG otherwise. Throws InputError.
void save_image(const Image& image, const std::string& path);

}  // namespace motes
