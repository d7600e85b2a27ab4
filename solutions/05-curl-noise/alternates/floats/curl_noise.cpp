// A right answer that does its arithmetic in float.
#include "curl_noise.hpp"

namespace motes::curl_noise {

using glm::vec2;
using glm::vec3;

double perlin_noise(Vec3 point) {
    const vec3 p(point);
    const glm::ivec3 cell(floor(p));
    float sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 node = cell + glm::ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
        const vec3 offset = p - vec3(node);
        const vec3 t = 1.F - abs(offset);
        const vec3 weight = t * t * t * (10.F - 15.F * t + 6.F * t * t);
        sum += weight.x * weight.y * weight.z *
               dot(vec3(lattice_gradient(node.x, node.y, node.z)), offset);
    }
    return sum;
}

Vec2 curl_2d(const Potential& psi, Vec2 point, double h) {
    const vec2 p(point);
    const auto e = static_cast<float>(h);
    const auto at = [&](float x, float y) { return static_cast<float>(psi(p + vec2(x, y))); };
    return vec2(at(0, e) - at(0, -e), at(-e, 0) - at(e, 0)) * (0.5F / e);
}

Vec3 curl_3d(const VectorPotential& psi, Vec3 point, double h) {
    const auto e = static_cast<float>(h);
    vec3 curl(0);
    for (int i = 0; i < 3; ++i) {
        vec3 axis(0);
        axis[i] = 1;
        curl += cross(axis, vec3(psi(vec3(point) + e * axis)) - vec3(psi(vec3(point) - e * axis)));
    }
    return curl / (2 * e);
}

Vec2 advect(const VelocityField& field, Vec2 position, double t, double duration, int steps) {
    const auto dt = static_cast<float>(duration / steps);
    auto clock = static_cast<float>(t);
    vec2 p(position);
    while (steps-- > 0) {
        const vec2 first(field(p, clock));
        p += dt * vec2(field(p + 0.5F * dt * first, clock + 0.5F * dt));
        clock += dt;
    }
    return p;
}

double ramp(double r) {
    const float x = glm::clamp(static_cast<float>(r), -1.F, 1.F);
    return 1.875F * x - 1.25F * powf(x, 3) + 0.375F * powf(x, 5);
}

double ramped_potential(double psi, Vec2 point, Obstacle obstacle, Ramp given_ramp) {
    const float gap =
        length(vec2(point) - vec2(obstacle.centre)) - static_cast<float>(obstacle.radius);
    const auto weight = static_cast<float>(given_ramp(gap / static_cast<float>(obstacle.reach)));
    return weight * static_cast<float>(psi) + (1 - weight) * static_cast<float>(obstacle.level);
}

double line_integral(const Texture& texture, const SteadyField& field, Vec2 point,
                     double step_length, int steps) {
    auto total = static_cast<float>(texture(point));
    float count = 1;
    for (const float sign : {1.F, -1.F}) {
        vec2 p(point);
        for (int i = 0; i < steps; ++i) {
            const vec2 velocity(field(p));
            if (length(velocity) > 1e-6F)
                p += sign * static_cast<float>(step_length) * normalize(velocity);
            total += static_cast<float>(texture(p));
            ++count;
        }
    }
    return total / count;
}

}  // namespace motes::curl_noise
