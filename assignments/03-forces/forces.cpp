#include "forces.hpp"

namespace motes::forces {

Vec3 weight(double mass, double g) {
    // 1. Find the size of the force, and return it as a vector that points down.
    not_started();
}

Vec3 viscous_drag(Vec3 velocity, double k) {
    // 1. Return a force in proportion to the velocity, and against it.
    not_started();
}

Vec3 acceleration(std::span<const Vec3> forces, double mass) {
    // 1. Add up the forces. A span is read like a vector: for (Vec3 force : forces) ...
    // 2. Turn the net force into an acceleration.
    not_started();
}

Vec3 aerodynamic_drag(Vec3 velocity, Vec3 wind, double density, double drag_coefficient,
                      double area) {
    // 1. Find the body's velocity relative to the fluid, and the speed of that.
    // 2. Return a force against it that grows with the square of the speed.
    not_started();
}

Vec3 buoyancy(double depth, double height, double volume, double fluid_density, double g) {
    // 1. Find what fraction of the block is under the surface, from 0 to 1.
    // 2. Find the weight of that much fluid, and return it pointing up.
    not_started();
}

Vec3 lift(Vec3 velocity, Vec3 wind, Vec3 span, double density, double lift_coefficient,
          double area) {
    // 1. Find the wing's velocity relative to the air.
    // 2. Cross the span with it. What is the length of the result?
    // 3. Return a force that way, of the size that the header gives.
    not_started();
}

Vec3 vortex_wind(Vec3 position, Vec3 centre, Vec3 axis, double rate, double core) {
    // 1. Find the shortest vector from the axis to the position.
    // 2. Find how fast the air turns at that distance.
    // 3. Return the velocity of a point that circles the axis at that rate.
    not_started();
}

Vec3 gravitation(Vec3 position, double mass, Vec3 centre, double centre_mass, double big_g) {
    // 1. Find the offset from the centre, and its length. Deal with a length of zero.
    // 2. Return a force towards the centre that falls with the square of the distance.
    not_started();
}

Vec3 spin(Vec3 arm, Vec3 angular_velocity, double dt) {
    // 1. Find the axis and the angle of the turn. Deal with a body that is not turning.
    // 2. Split the arm into a part along the axis, which stays, and a part that circles it.
    // 3. Turn the second part by the angle, and put the two together.
    not_started();
}

Births emit(double owed, double rate, double dt) {
    // 1. Add this step's share of particles to what is owed.
    // 2. Return the whole ones, and the fraction that is left.
    not_started();
}

void retire(std::vector<Particle>& particles) {
    // 1. Look at every particle, including any that you move.
    // 2. Remove the dead. There may be a million, so avoid shifting the whole list for each.
    not_started();
}

}  // namespace motes::forces
