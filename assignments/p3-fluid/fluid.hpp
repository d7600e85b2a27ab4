// Project 3: water in two dimensions. Write your code in fluid.cpp; this file is not handed in.
#pragma once

#include <vector>

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::fluid {

struct Particle {
    Vec2 position;  ///< m
    Vec2 velocity;  ///< m/s
};

/// A closed box from (0, 0) to `size`, and the kind of water that is in it.
struct Tank {
    Vec2 size;     ///< m
    Vec2 gravity;  ///< m/s². It may point any way, or be zero.
    /// m. At rest each particle stands for a square of water this wide.
    double spacing;
    /// kg/m². So a particle's mass is rest_density * spacing * spacing.
    double rest_density;
    /// m/s, above zero. About the fastest that the water will flow, though a splash may be faster.
    /// It is there for you to choose a stiffness and a substep by, and is no limit to enforce.
    double flow_speed;
};

/// The weight (1/m²) of a neighbour at `distance` (zero or more), in a shape of your choice. It is
/// never negative, never rises with distance, fades to zero at `reach` and stays there. Its
/// integral over the plane is 1.
double kernel(double distance, double reach);

/// The density (kg/m²) of the water at each particle, in the order given. Choose your own reach, of
/// at most 4 spacings. Whether walls add to the density near them is your choice too.
std::vector<double> densities(const std::vector<Particle>& particles, Tank tank);

/// The same particles in the same order, `dt` seconds later. `dt` is a whole frame, so take as many
/// substeps as you need. Every particle starts inside the tank or on a wall, and must end so.
/// Keep nothing from one call to the next.
std::vector<Particle> step(std::vector<Particle> particles, Tank tank, double dt);

}  // namespace motes::fluid
