#include "curl_noise.hpp"

namespace motes::curl_noise {

double perlin_noise(Vec3 point) {
    // 1. Find the lattice cell that holds the point, and where the point is inside it.
    // 2. For each of the cell's eight corners, dot its lattice_gradient with the offset from
    //    that corner to the point.
    // 3. Fade each coordinate of the place inside the cell, to get three weights.
    // 4. Blend the eight values along x, the four results along y, and those two along z.
    not_started();
}

Vec2 curl_2d(const Potential& psi, Vec2 point, double h) {
    // 1. Find how fast psi changes along x, from a sample on each side of the point.
    // 2. Do the same along y.
    // 3. Turn that gradient a quarter turn clockwise.
    not_started();
}

Vec3 curl_3d(const VectorPotential& psi, Vec3 point, double h) {
    // 1. Find how fast the whole vector psi changes along x, along y and along z.
    // 2. Each component of the curl is a difference of two of those nine numbers.
    not_started();
}

Vec2 advect(const VelocityField& field, Vec2 position, double t, double duration, int steps) {
    // 1. Divide the duration into equal steps.
    // 2. In each, take a trial half step, and ask for the velocity at that place and time.
    // 3. Move the particle by that velocity, and move the clock on.
    not_started();
}

double ramp(double r) {
    // 1. Deal with the two flat parts.
    // 2. Between them, evaluate the polynomial.
    not_started();
}

double ramped_potential(double psi, Vec2 point, Obstacle obstacle, Ramp given_ramp) {
    // 1. Find how far the point is from the obstacle's surface, negative if it is inside.
    // 2. Pass that distance, in reaches, to given_ramp.
    // 3. Keep that fraction of the difference between psi and the obstacle's level.
    not_started();
}

double line_integral(const Texture& texture, const SteadyField& field, Vec2 point,
                     double step_length, int steps) {
    // 1. Sample the texture at the point.
    // 2. Walk with the field in steps of equal length, and add a sample after each.
    // 3. Go back to the point, and do the same against the field.
    // 4. Return the mean of all the samples.
    not_started();
}

}  // namespace motes::curl_noise
