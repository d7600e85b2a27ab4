#include "curl_noise.hpp"

namespace motes::curl_noise {

// BEGIN HELPER
static double fade(double t) {
    return t * t * t * (t * (6 * t - 15) + 10);
}

static double between(double from, double to, double weight) {
    return from + weight * (to - from);
}
// END HELPER

double perlin_noise(Vec3 point) {
    // BEGIN SOLUTION
    //> 1. Find the lattice cell that holds the point, and where the point is inside it.
    //> 2. For each of the cell's eight corners, dot its lattice_gradient with the offset from
    //>    that corner to the point.
    //> 3. Fade each coordinate of the place inside the cell, to get three weights.
    //> 4. Blend the eight values along x, the four results along y, and those two along z.
    const Vec3 cell{floor(point.x), floor(point.y), floor(point.z)};
    const Vec3 inside = point - cell;
    const auto corner = [&](int i, int j, int k) {
        const Vec3 gradient = lattice_gradient(int(cell.x) + i, int(cell.y) + j, int(cell.z) + k);
        return dot(gradient, Vec3{inside.x - i, inside.y - j, inside.z - k});
    };
    const Vec3 weight{fade(inside.x), fade(inside.y), fade(inside.z)};
    const auto edge = [&](int j, int k) {
        return between(corner(0, j, k), corner(1, j, k), weight.x);
    };
    const auto face = [&](int k) { return between(edge(0, k), edge(1, k), weight.y); };
    return between(face(0), face(1), weight.z);
    // END SOLUTION
}

Vec2 curl_2d(const Potential& psi, Vec2 point, double h) {
    // BEGIN SOLUTION
    //> 1. Find how fast psi changes along x, from a sample on each side of the point.
    //> 2. Do the same along y.
    //> 3. Turn that gradient a quarter turn clockwise.
    const auto slope = [&](Vec2 step) { return (psi(point + step) - psi(point - step)) / (2 * h); };
    const double along_x = slope({h, 0});
    const double along_y = slope({0, h});
    return {along_y, -along_x};
    // END SOLUTION
}

Vec3 curl_3d(const VectorPotential& psi, Vec3 point, double h) {
    // BEGIN SOLUTION
    //> 1. Find how fast the whole vector psi changes along x, along y and along z.
    //> 2. Each component of the curl is a difference of two of those nine numbers.
    const auto slope = [&](Vec3 step) { return (psi(point + step) - psi(point - step)) / (2 * h); };
    const Vec3 along_x = slope({h, 0, 0});
    const Vec3 along_y = slope({0, h, 0});
    const Vec3 along_z = slope({0, 0, h});
    return {along_y.z - along_z.y, along_z.x - along_x.z, along_x.y - along_y.x};
    // END SOLUTION
}

Vec2 advect(const VelocityField& field, Vec2 position, double t, double duration, int steps) {
    // BEGIN SOLUTION
    //> 1. Divide the duration into equal steps.
    //> 2. In each, take a trial half step, and ask for the velocity at that place and time.
    //> 3. Move the particle by that velocity, and move the clock on.
    const double dt = duration / steps;
    for (int i = 0; i < steps; ++i) {
        const double now = t + i * dt;
        const Vec2 halfway = position + field(position, now) * (dt / 2);
        position += field(halfway, now + dt / 2) * dt;
    }
    return position;
    // END SOLUTION
}

double ramp(double r) {
    // BEGIN SOLUTION
    //> 1. Deal with the two flat parts.
    //> 2. Between them, evaluate the polynomial.
    if (r >= 1) return 1;
    if (r <= -1) return -1;
    return r * (15 - r * r * (10 - 3 * r * r)) / 8;
    // END SOLUTION
}

double ramped_potential(double psi, Vec2 point, Obstacle obstacle, Ramp given_ramp) {
    // BEGIN SOLUTION
    //> 1. Find how far the point is from the obstacle's surface, negative if it is inside.
    //> 2. Pass that distance, in reaches, to given_ramp.
    //> 3. Keep that fraction of the difference between psi and the obstacle's level.
    const double gap = distance(point, obstacle.centre) - obstacle.radius;
    const double kept = given_ramp(gap / obstacle.reach);
    return obstacle.level + kept * (psi - obstacle.level);
    // END SOLUTION
}

double line_integral(const Texture& texture, const SteadyField& field, Vec2 point,
                     double step_length, int steps) {
    // BEGIN SOLUTION
    //> 1. Sample the texture at the point.
    //> 2. Walk with the field in steps of equal length, and add a sample after each.
    //> 3. Go back to the point, and do the same against the field.
    //> 4. Return the mean of all the samples.
    const auto stride = [&](Vec2 from) {
        const Vec2 velocity = field(from);
        const double speed = length(velocity);
        return speed > 0 ? velocity * (step_length / speed) : Vec2{0, 0};
    };
    Vec2 ahead = point;
    Vec2 behind = point;
    double sum = texture(point);
    for (int i = 0; i < steps; ++i) {
        ahead += stride(ahead);
        behind -= stride(behind);
        sum += texture(ahead) + texture(behind);
    }
    return sum / (2 * steps + 1);
    // END SOLUTION
}

}  // namespace motes::curl_noise
