// The solid things that the rain falls on.
#pragma once

#include "collisions.hpp"
#include "framework/picture.hpp"

namespace motes::collisions {

/// A level rectangle that reaches `half_size` (in x and z) from `centre`. Roughness is drawn as
/// speckle, since the ground itself is flat.
Surface ground_surface(Vec3 centre, Vec2 half_size, double roughness);
Surface boulder_surface(const Sphere& boulder, double roughness);

}  // namespace motes::collisions
