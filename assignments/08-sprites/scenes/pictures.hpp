// The demo's own sprites, painted from formulas. They are grey, so that a tint colours them.
#pragma once

#include "framework/colour.hpp"

namespace motes::sprites {

Image balloon_picture();
Image leaf_picture();
Image puff_picture();

}  // namespace motes::sprites
