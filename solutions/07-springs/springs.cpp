#include "springs.hpp"

namespace motes::springs {

Vec3 anchored_spring(Vec3 position, Vec3 anchor, double k) {
    // BEGIN SOLUTION
    //> 1. Find where the particle is as seen from the anchor.
    //> 2. Pull it back, in proportion to that offset.
    const Vec3 offset = position - anchor;
    return -k * offset;
    // END SOLUTION
}

ForcePair zero_length_spring(Vec3 first, Vec3 second, double k) {
    // BEGIN SOLUTION
    //> 1. Find the force on the first end, as if the second were an anchor.
    //> 2. Use Newton's third law for the force on the second, and return both.
    const Vec3 on_first = -k * (first - second);
    return {on_first, -on_first};
    // END SOLUTION
}

Vec3 damped_spring(Body first, Body second, double rest_length, double k, double damping) {
    // BEGIN SOLUTION
    //> 1. Find the spring's length. If it has none, there is no force.
    //> 2. Find the unit vector along the spring.
    //> 3. Find the stretch, and the rate at which the length is growing.
    //> 4. Turn both into a tension, which pulls the first end towards the second.
    const Vec3 offset = first.position - second.position;
    const double spring_length = length(offset);
    if (spring_length == 0) return {0, 0, 0};
    const Vec3 along = offset / spring_length;
    const double stretch = spring_length - rest_length;
    const double stretch_rate = dot(first.velocity - second.velocity, along);
    const double tension = k * stretch + damping * stretch_rate;
    return -tension * along;
    // END SOLUTION
}

Vec3 pair_gravitation(Vec3 first, double first_mass, Vec3 second, double second_mass,
                      double big_g) {
    // BEGIN SOLUTION
    //> 1. Find the distance between the two. If there is none, there is no force.
    //> 2. Find the strength of the attraction, by the inverse square law.
    //> 3. Point it from the first particle towards the second.
    const Vec3 offset = first - second;
    const double gap = length(offset);
    if (gap == 0) return {0, 0, 0};
    const double strength = big_g * first_mass * second_mass / (gap * gap);
    return -strength * offset / gap;
    // END SOLUTION
}

std::vector<Vec3> accumulate_forces(std::vector<Vec3> forces,
                                    const std::vector<Interaction>& interactions) {
    // BEGIN SOLUTION
    //> 1. For each interaction, add its force to its first particle's total.
    //> 2. Give its second particle the equal and opposite force.
    //> 3. Return the totals.
    for (const Interaction& pair : interactions) {
        forces[pair.first] += pair.on_first;
        forces[pair.second] -= pair.on_first;
    }
    return forces;
    // END SOLUTION
}

System velocity_verlet(System system, const AccelerationField& accelerations_at, double dt) {
    // BEGIN SOLUTION
    //> 1. Give every particle half a step of its acceleration, then move it for the whole step.
    //> 2. When all have moved, find their new accelerations and keep them in the system.
    //> 3. Give every particle half a step of its new acceleration, and return the system.
    const std::size_t count = system.positions.size();
    for (std::size_t i = 0; i < count; ++i) {
        system.velocities[i] += system.accelerations[i] * dt / 2;
        system.positions[i] += system.velocities[i] * dt;
    }
    system.accelerations = accelerations_at(system.positions);
    for (std::size_t i = 0; i < count; ++i) {
        system.velocities[i] += dt / 2 * system.accelerations[i];
    }
    return system;
    // END SOLUTION
}

Body scripted_body(const Path& path, double t, double h) {
    // BEGIN SOLUTION
    //> 1. Find how far the path moves from h seconds before t until h seconds after.
    //> 2. Divide by the time that takes.
    //> 3. Return the position at t with that velocity.
    const Vec3 velocity = (path(t + h) - path(t - h)) / (2 * h);
    return {path(t), velocity};
    // END SOLUTION
}

Cloth build_cloth(int columns, int rows, double spacing) {
    // BEGIN SOLUTION
    //> 1. Place the particles, row by row.
    //> 2. Join each to its stretch, shear and bend partners, where those lie within the cloth.
    //>    Look only one way along each direction, so that no pair is joined twice.
    //> 3. Give each spring the length that it has in the flat cloth, and return the cloth.
    struct Reach {
        int right;
        int down;
    };
    const Reach reaches[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 0}, {0, 2}};
    Cloth cloth;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            cloth.positions.push_back({column * spacing, -row * spacing, 0});
            for (const Reach& reach : reaches) {
                const int to_column = column + reach.right;
                const int to_row = row + reach.down;
                if (to_column < 0 || to_column >= columns || to_row >= rows) continue;
                const Spring spring{row * columns + column, to_row * columns + to_column,
                                    spacing * hypot(reach.right, reach.down)};
                cloth.springs.push_back(spring);
            }
        }
    }
    return cloth;
    // END SOLUTION
}

}  // namespace motes::springs
