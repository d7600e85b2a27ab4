// A check's small images as PNG, for reports. The judge has its own writer so that it builds with
// no graphics library.
#pragma once

#include <string>

#include "framework/colour.hpp"

namespace motes {

/// The contents of a PNG file. Opacity is left out.
std::string png_bytes(const Image& image);

/// The same as the `src` of an <img> in a self-contained page.
std::string png_data_url(const Image& image);

}  // namespace motes
