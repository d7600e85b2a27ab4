// A right answer with recursion for its loops, and its own hashing of the lattice.
#include "curl_noise.hpp"

namespace motes::curl_noise {

static double smootherstep(double t) {
    return 6 * pow(t, 5) - 15 * pow(t, 4) + 10 * pow(t, 3);
}

/// Settles one axis of `node` at a time.
static double blend_from(int axis, Vec3 node, Vec3 point) {
    if (axis == 3) {
        int hash = 0;
        for (int i = 0; i < 3; ++i) hash = permutation[(hash + lround(node[i])) & 255];
        const double* edge = edge_directions[hash % 16];
        return dot(Vec3(edge[0], edge[1], edge[2]), point - node);
    }
    Vec3 next = node;
    next[axis] += 1;
    return glm::mix(blend_from(axis + 1, node, point), blend_from(axis + 1, next, point),
                    smootherstep(point[axis] - node[axis]));
}

double perlin_noise(Vec3 point) {
    return blend_from(0, floor(point), point);
}

Vec2 curl_2d(const Potential& psi, Vec2 point, double h) {
    const double above = psi({point.x, point.y + h});
    const double below = psi({point.x, point.y - h});
    const double left = psi({point.x - h, point.y});
    const double right = psi({point.x + h, point.y});
    return Vec2(above - below, left - right) / h / 2;
}

Vec3 curl_3d(const VectorPotential& psi, Vec3 point, double h) {
    const auto derivative = [&](int component, int axis) {
        Vec3 ahead = point;
        Vec3 behind = point;
        ahead[axis % 3] += h;
        behind[axis % 3] -= h;
        return 0.5 * (psi(ahead)[component % 3] - psi(behind)[component % 3]) / h;
    };
    Vec3 curl;
    for (int i = 0; i < 3; ++i) curl[i] = derivative(i + 2, i + 1) - derivative(i + 1, i + 2);
    return curl;
}

Vec2 advect(const VelocityField& field, Vec2 position, double t, double duration, int steps) {
    if (steps == 0) return position;
    const double dt = duration / steps;
    const Vec2 k1 = dt * field(position, t);
    const Vec2 k2 = dt * field(position + k1 / 2, t + dt / 2);
    return advect(field, position + k2, t + dt, duration - dt, steps - 1);
}

double ramp(double r) {
    return fabs(r) < 1 ? 2 * smootherstep((r + 1) / 2) - 1 : copysign(1, r);
}

double ramped_potential(double psi, Vec2 point, Obstacle obstacle, Ramp given_ramp) {
    const double from_centre = hypot(point.x - obstacle.centre.x, point.y - obstacle.centre.y);
    const double lost = 1 - given_ramp((from_centre - obstacle.radius) / obstacle.reach);
    return psi - lost * (psi - obstacle.level);
}

static double sum_along(const Texture& texture, const SteadyField& field, Vec2 from, double stride,
                        int steps) {
    if (steps == 0) return 0;
    const Vec2 velocity = field(from);
    if (velocity == Vec2(0, 0)) return steps * texture(from);
    const double angle = atan2(velocity.y, velocity.x);
    const Vec2 to = from + stride * Vec2(cos(angle), sin(angle));
    return texture(to) + sum_along(texture, field, to, stride, steps - 1);
}

double line_integral(const Texture& texture, const SteadyField& field, Vec2 point,
                     double step_length, int steps) {
    return (sum_along(texture, field, point, -step_length, steps) + texture(point) +
            sum_along(texture, field, point, step_length, steps)) /
           (1.0 + 2.0 * steps);
}

}  // namespace motes::curl_noise
