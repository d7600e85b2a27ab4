// A square grid of particles, seen as a sheet.
#pragma once

#include "framework/picture.hpp"

namespace motes::springs {

/// The unit normal at each particle of a grid with `size` on a side, or zero where it is crushed.
std::vector<Vec3> fabric_normals(const std::vector<Vec3>& positions, int size);

/// A smooth checked fabric through the particles.
Surface fabric_surface(const std::vector<Vec3>& positions, int size);

}  // namespace motes::springs
