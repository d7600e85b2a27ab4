// The floor under a solid scene: a pool of light, and the shadows of what is above it.
#pragma once

#include "framework/picture.hpp"

namespace motes {

/// How far from the middle of the view the floor reaches, before it has faded away.
double floor_radius(const View& view);

/// The square that holds the floor, seen from above with +z downwards. Painting one small image
/// costs the same for any number of particles, and blurs their shadows for nothing.
Image paint_floor(const Picture& picture, bool light);

}  // namespace motes
