#include "springs.hpp"

namespace motes::springs {

Vec3 anchored_spring(Vec3 position, Vec3 anchor, double k) {
    // 1. Find where the particle is as seen from the anchor.
    // 2. Pull it back, in proportion to that offset.
    not_started();
}

ForcePair zero_length_spring(Vec3 first, Vec3 second, double k) {
    // 1. Find the force on the first end, as if the second were an anchor.
    // 2. Use Newton's third law for the force on the second, and return both.
    not_started();
}

Vec3 damped_spring(Body first, Body second, double rest_length, double k, double damping) {
    // 1. Find the spring's length. If it has none, there is no force.
    // 2. Find the unit vector along the spring.
    // 3. Find the stretch, and the rate at which the length is growing.
    // 4. Turn both into a tension, which pulls the first end towards the second.
    not_started();
}

Vec3 pair_gravitation(Vec3 first, double first_mass, Vec3 second, double second_mass,
                      double big_g) {
    // 1. Find the distance between the two. If there is none, there is no force.
    // 2. Find the strength of the attraction, by the inverse square law.
    // 3. Point it from the first particle towards the second.
    not_started();
}

std::vector<Vec3> accumulate_forces(std::vector<Vec3> forces,
                                    const std::vector<Interaction>& interactions) {
    // 1. For each interaction, add its force to its first particle's total.
    // 2. Give its second particle the equal and opposite force.
    // 3. Return the totals.
    not_started();
}

System velocity_verlet(System system, const AccelerationField& accelerations_at, double dt) {
    // 1. Give every particle half a step of its acceleration, then move it for the whole step.
    // 2. When all have moved, find their new accelerations and keep them in the system.
    // 3. Give every particle half a step of its new acceleration, and return the system.
    not_started();
}

Body scripted_body(const Path& path, double t, double h) {
    // 1. Find how far the path moves from h seconds before t until h seconds after.
    // 2. Divide by the time that takes.
    // 3. Return the position at t with that velocity.
    not_started();
}

Cloth build_cloth(int columns, int rows, double spacing) {
    // 1. Place the particles, row by row.
    // 2. Join each to its stretch, shear and bend partners, where those lie within the cloth.
    //    Look only one way along each direction, so that no pair is joined twice.
    // 3. Give each spring the length that it has in the flat cloth, and return the cloth.
    not_started();
}

}  // namespace motes::springs
