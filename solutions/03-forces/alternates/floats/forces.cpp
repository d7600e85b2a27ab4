// A right answer that does its arithmetic in float.
#include "forces.hpp"

namespace motes::forces {

using glm::vec3;

static float single(double number) {
    return static_cast<float>(number);
}

Vec3 weight(double mass, double g) {
    return single(mass) * vec3(0, -g, 0);
}

Vec3 viscous_drag(Vec3 velocity, double k) {
    return vec3(velocity) * single(-k);
}

Vec3 acceleration(std::span<const Vec3> forces, double mass) {
    vec3 total(0);
    for (const Vec3& force : forces) total += vec3(force) / single(mass);
    return total;
}

Vec3 aerodynamic_drag(Vec3 velocity, Vec3 wind, double density, double drag_coefficient,
                      double area) {
    const vec3 flow = vec3(wind) - vec3(velocity);
    const float speed_squared = dot(flow, flow);
    if (speed_squared < 1e-12F) return {};
    return single(density * drag_coefficient * area) / 2 * speed_squared * normalize(flow);
}

Vec3 buoyancy(double depth, double height, double volume, double fluid_density, double g) {
    const float wetted = fminf(fmaxf(single(depth) + single(height) / 2, 0), single(height));
    return vec3(0, wetted * single(volume / height) * single(fluid_density) * single(g), 0);
}

Vec3 lift(Vec3 velocity, Vec3 wind, Vec3 span, double density, double lift_coefficient,
          double area) {
    const vec3 right(span);
    vec3 u = vec3(velocity) - vec3(wind);
    u -= dot(u, right) * right;
    if (length(u) < 1e-6F) return {};
    return single(density * lift_coefficient * area / 2) * dot(u, u) * cross(right, normalize(u));
}

Vec3 vortex_wind(Vec3 position, Vec3 centre, Vec3 axis, double rate, double core) {
    const vec3 tangent = cross(vec3(axis), vec3(position) - vec3(centre));
    const float core_squared = single(core * core);
    return single(rate) * core_squared / (core_squared + dot(tangent, tangent)) * tangent;
}

Vec3 gravitation(Vec3 position, double mass, Vec3 centre, double centre_mass, double big_g) {
    const vec3 towards = vec3(centre) - vec3(position);
    const float squared = dot(towards, towards);
    if (squared < 1e-12F) return {};
    return single(big_g) * single(mass) * single(centre_mass) / squared * normalize(towards);
}

// By a unit quaternion.
Vec3 spin(Vec3 arm, Vec3 angular_velocity, double dt) {
    const vec3 half_turn = vec3(angular_velocity) * single(dt / 2);
    const float half_angle = length(half_turn);
    const vec3 imaginary = half_angle > 0 ? half_turn * (sinf(half_angle) / half_angle) : vec3(0);
    const vec3 twice = 2.0F * cross(imaginary, vec3(arm));
    return vec3(arm) + cosf(half_angle) * twice + cross(imaginary, twice);
}

Births emit(double owed, double rate, double dt) {
    float due = single(owed) + single(rate) * single(dt);
    int count = 0;
    while (due >= 1) {
        due -= 1;
        ++count;
    }
    return {count, due};
}

void retire(std::vector<Particle>& particles) {
    std::vector<Particle> living;
    for (const Particle& particle : particles) {
        if (single(particle.life) > 0) living.push_back(particle);
    }
    particles = living;
}

}  // namespace motes::forces
