// The square sheets of the trials and the demos.
#pragma once

#include "cloth.hpp"

namespace motes::cloth {

/// Stiffnesses are for each kilogram of a particle, in 1/s²: that ratio is what makes a step hard.
struct Weave {
    int size;     ///< Particles along each side. They are numbered row by row.
    Vec3 corner;  ///< Where the first one is.
    Vec3 across;  ///< The first row, from end to end.
    Vec3 down;    ///< The first column.
    double thread = 3e5;
    double shear = 300;
    double bend = 0;  ///< At 0 there are no such springs.
};

inline constexpr double knot_mass = 1e-3;

/// A sheet with no spring stretched. Its threads, the springs along rows and columns, come first.
inline Cloth woven(const Weave& weave) {
    const int size = weave.size;
    Cloth cloth;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const Vec3 offset = (column * weave.across + row * weave.down) / (size - 1);
            cloth.particles.push_back({weave.corner + offset, {}, knot_mass, false});
        }
    }
    // Joins each particle to the one that is so many columns and rows further on.
    const auto join = [&](int columns, int rows, double stiffness) {
        for (int i = 0; i < size * (size - rows) && stiffness > 0; ++i) {
            const int column = i % size + columns;
            if (column < 0 || column >= size) continue;
            const int j = i + rows * size + columns;
            const double span = distance(cloth.particles[i].position, cloth.particles[j].position);
            cloth.springs.push_back({i, j, span, stiffness * knot_mass});
        }
    };
    join(1, 0, weave.thread);
    join(0, 1, weave.thread);
    join(1, 1, weave.shear);
    join(-1, 1, weave.shear);
    join(2, 0, weave.bend);
    join(0, 2, weave.bend);
    return cloth;
}

/// How many of a sheet's springs are threads.
inline int thread_count(int size) {
    return 2 * size * (size - 1);
}

}  // namespace motes::cloth
