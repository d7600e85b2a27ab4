// Assignment 7: particles that interact. Write your code in springs.cpp; this file is not handed
// in. Units are metres, seconds, kilograms and newtons, and y points up.
#pragma once

#include <functional>
#include <vector>

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::springs {

struct Body {
    Vec3 position;
    Vec3 velocity;
};

/// Force on a particle at `position` from a spring of no rest length, whose other end is fixed at
/// `anchor`. `k` is its stiffness (N/m). Zero at the anchor.
Vec3 anchored_spring(Vec3 position, Vec3 anchor, double k);

struct ForcePair {
    Vec3 on_first;
    Vec3 on_second;
};

/// Forces on both ends of a spring of no rest length and stiffness `k` (N/m), which joins particles
/// at `first` and `second`. Both are zero when the ends are at one point.
ForcePair zero_length_spring(Vec3 first, Vec3 second, double k);

/// Force on `first` from a spring that joins it to `second`. It acts along the spring, with `k`
/// newtons for each metre of stretch or squeeze from `rest_length`, and `damping` newtons against
/// each m/s at which the length is changing. Zero when the ends are at one point.
Vec3 damped_spring(Body first, Body second, double rest_length, double k, double damping);

/// Newton's gravitational force on the particle at `first` from the one at `second`, with no
/// softening. `big_g` is the constant G, above zero. Zero when they are at one point.
Vec3 pair_gravitation(Vec3 first, double first_mass, Vec3 second, double second_mass, double big_g);

/// Two different particles, by index, and the force that the second exerts on the first.
struct Interaction {
    int first;
    int second;
    Vec3 on_first;
};

/// `forces` holds what already acts on each particle. Returns it with every interaction added, at
/// both of its ends. Each interaction is listed once; a pair may have several, or none.
std::vector<Vec3> accumulate_forces(std::vector<Vec3> forces,
                                    const std::vector<Interaction>& interactions);

/// Three lists of one length. The accelerations are those at the current positions.
struct System {
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<Vec3> accelerations;
};

/// Given the positions of all the particles, returns the accelerations of all (m/s²).
using AccelerationField = std::function<std::vector<Vec3>(const std::vector<Vec3>& positions)>;

/// `system` after one step of velocity Verlet, with all three lists brought up to date.
System velocity_verlet(System system, const AccelerationField& accelerations_at, double dt);

/// Where a scripted particle is at any time, negative times included.
using Path = std::function<Vec3(double t)>;

/// The particle that follows `path`, at time `t`. Its velocity is the central difference between
/// the times t - h and t + h. `h` is above zero.
Body scripted_body(const Path& path, double t, double h);

/// Joins two particles, by index. Either may come first.
struct Spring {
    int first;
    int second;
    double rest_length;
};

struct Cloth {
    std::vector<Vec3> positions;
    std::vector<Spring> springs;  ///< In any order, each pair once.
};

/// A flat cloth with every spring at rest. Counting from 0, the particle in column c of row r has
/// the index r·columns + c and lies at (c·spacing, -r·spacing, 0). Stretch springs join neighbours
/// in a row or column, shear springs cross both diagonals of each square, and bend springs join
/// particles two apart in a row or column. `columns` and `rows` are at least 1.
Cloth build_cloth(int columns, int rows, double spacing);

}  // namespace motes::springs
