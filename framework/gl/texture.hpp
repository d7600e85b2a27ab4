// Images on the GPU.
#pragma once

#include "framework/colour.hpp"
#include "framework/gl/handles.hpp"

namespace motes::gl {

/// Mipmaps keep an image smooth when it is drawn much smaller than it is.
enum class Filter { nearest, linear, mipmaps };

/// The image's top row is at texture coordinate t = 0. Leaves the texture bound.
Texture make_texture(const Image& image, Filter filter = Filter::linear);

}  // namespace motes::gl
