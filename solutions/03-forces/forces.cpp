#include "forces.hpp"

namespace motes::forces {

Vec3 weight(double mass, double g) {
    // BEGIN SOLUTION
    //> 1. Find the size of the force, and return it as a vector that points down.
    return {0, -mass * g, 0};
    // END SOLUTION
}

Vec3 viscous_drag(Vec3 velocity, double k) {
    // BEGIN SOLUTION
    //> 1. Return a force in proportion to the velocity, and against it.
    return -k * velocity;
    // END SOLUTION
}

Vec3 acceleration(std::span<const Vec3> forces, double mass) {
    // BEGIN SOLUTION
    //> 1. Add up the forces. A span is read like a vector: for (Vec3 force : forces) ...
    //> 2. Turn the net force into an acceleration.
    Vec3 net;
    for (const Vec3& force : forces) net += force;
    return net / mass;
    // END SOLUTION
}

Vec3 aerodynamic_drag(Vec3 velocity, Vec3 wind, double density, double drag_coefficient,
                      double area) {
    // BEGIN SOLUTION
    //> 1. Find the body's velocity relative to the fluid, and the speed of that.
    //> 2. Return a force against it that grows with the square of the speed.
    const Vec3 relative = velocity - wind;
    const double strength = 0.5 * density * drag_coefficient * area;
    return -strength * length(relative) * relative;
    // END SOLUTION
}

Vec3 buoyancy(double depth, double height, double volume, double fluid_density, double g) {
    // BEGIN SOLUTION
    //> 1. Find what fraction of the block is under the surface, from 0 to 1.
    //> 2. Find the weight of that much fluid, and return it pointing up.
    const double submerged = glm::clamp(depth / height + 0.5, 0.0, 1.0);
    return {0, fluid_density * submerged * volume * g, 0};
    // END SOLUTION
}

Vec3 lift(Vec3 velocity, Vec3 wind, Vec3 span, double density, double lift_coefficient,
          double area) {
    // BEGIN SOLUTION
    //> 1. Find the wing's velocity relative to the air.
    //> 2. Cross the span with it. What is the length of the result?
    //> 3. Return a force that way, of the size that the header gives.
    const Vec3 across = cross(span, velocity - wind);
    const double strength = 0.5 * density * lift_coefficient * area;
    return strength * length(across) * across;
    // END SOLUTION
}

Vec3 vortex_wind(Vec3 position, Vec3 centre, Vec3 axis, double rate, double core) {
    // BEGIN SOLUTION
    //> 1. Find the shortest vector from the axis to the position.
    //> 2. Find how fast the air turns at that distance.
    //> 3. Return the velocity of a point that circles the axis at that rate.
    const Vec3 offset = position - centre;
    const Vec3 radial = offset - dot(offset, axis) * axis;
    const double turning = rate / (1 + dot(radial, radial) / (core * core));
    return turning * cross(axis, radial);
    // END SOLUTION
}

Vec3 gravitation(Vec3 position, double mass, Vec3 centre, double centre_mass, double big_g) {
    // BEGIN SOLUTION
    //> 1. Find the offset from the centre, and its length. Deal with a length of zero.
    //> 2. Return a force towards the centre that falls with the square of the distance.
    const Vec3 offset = position - centre;
    const double r = length(offset);
    if (r == 0) return {0, 0, 0};
    return -big_g * centre_mass * mass / (r * r * r) * offset;
    // END SOLUTION
}

Vec3 spin(Vec3 arm, Vec3 angular_velocity, double dt) {
    // BEGIN SOLUTION
    //> 1. Find the axis and the angle of the turn. Deal with a body that is not turning.
    //> 2. Split the arm into a part along the axis, which stays, and a part that circles it.
    //> 3. Turn the second part by the angle, and put the two together.
    const double rate = length(angular_velocity);
    if (rate == 0) return arm;
    const Vec3 axis = angular_velocity / rate;
    const double angle = rate * dt;
    const Vec3 along = dot(arm, axis) * axis;
    return along + cos(angle) * (arm - along) + sin(angle) * cross(axis, arm);
    // END SOLUTION
}

Births emit(double owed, double rate, double dt) {
    // BEGIN SOLUTION
    //> 1. Add this step's share of particles to what is owed.
    //> 2. Return the whole ones, and the fraction that is left.
    const double due = owed + rate * dt;
    const int count = static_cast<int>(floor(due));
    return {count, due - count};
    // END SOLUTION
}

void retire(std::vector<Particle>& particles) {
    // BEGIN SOLUTION
    //> 1. Look at every particle, including any that you move.
    //> 2. Remove the dead. There may be a million, so avoid shifting the whole list for each.
    std::size_t i = 0;
    while (i < particles.size()) {
        if (particles[i].life <= 0) {
            particles[i] = particles.back();
            particles.pop_back();
        } else {
            ++i;
        }
    }
    // END SOLUTION
}

}  // namespace motes::forces
