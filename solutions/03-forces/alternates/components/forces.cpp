// A right answer that works by components and by cases, and leans on the standard library.
#include "forces.hpp"

#include <numeric>

namespace motes::forces {

static double speed_of(Vec3 v) {
    return hypot(v.x, hypot(v.y, v.z));
}

Vec3 weight(double mass, double g) {
    Vec3 force;
    force.y -= g * mass;
    return force;
}

Vec3 viscous_drag(Vec3 velocity, double k) {
    return {-velocity.x * k, -velocity.y * k, -velocity.z * k};
}

Vec3 acceleration(std::span<const Vec3> forces, double mass) {
    return (1 / mass) * std::accumulate(forces.begin(), forces.end(), Vec3{});
}

Vec3 aerodynamic_drag(Vec3 velocity, Vec3 wind, double density, double drag_coefficient,
                      double area) {
    const double k = density * speed_of(velocity - wind) * drag_coefficient * area / 2;
    return k * wind - k * velocity;
}

Vec3 buoyancy(double depth, double height, double volume, double fluid_density, double g) {
    const Vec3 whole{0, g * volume * fluid_density, 0};
    if (depth <= -height / 2) return {};
    if (depth >= height / 2) return whole;
    return whole * (2 * depth + height) / (2 * height);
}

Vec3 lift(Vec3 velocity, Vec3 wind, Vec3 span, double density, double lift_coefficient,
          double area) {
    const Vec3 u = velocity - wind;
    const Vec3 up{span.y * u.z - span.z * u.y, span.z * u.x - span.x * u.z,
                  span.x * u.y - span.y * u.x};
    const double speed = sqrt(fmax(0, dot(u, u) - pow(dot(u, span), 2)));
    return up * speed * area * lift_coefficient * density / 2;
}

Vec3 vortex_wind(Vec3 position, Vec3 centre, Vec3 axis, double rate, double core) {
    const Vec3 nearest = centre + axis * dot(axis, position - centre);
    const double d = distance(position, nearest);
    if (d == 0) return {};
    return d * rate / (1 + pow(d / core, 2)) * normalize(cross(axis, position - nearest));
}

Vec3 gravitation(Vec3 position, double mass, Vec3 centre, double centre_mass, double big_g) {
    if (position == centre) return {};
    return (centre - position) * big_g * mass * centre_mass * pow(distance(position, centre), -3);
}

// By the exponential of the cross product, summed as a series.
Vec3 spin(Vec3 arm, Vec3 angular_velocity, double dt) {
    Vec3 term = arm;
    for (int n = 1; n < 60; ++n) {
        term = cross(angular_velocity, term) * dt / n;
        arm += term;
    }
    return arm;
}

Births emit(double owed, double rate, double dt) {
    double whole = 0;
    const double fraction = modf(fma(rate, dt, owed), &whole);
    return {static_cast<int>(whole), fraction};
}

void retire(std::vector<Particle>& particles) {
    std::erase_if(particles, [](const Particle& particle) { return particle.life <= 0; });
}

}  // namespace motes::forces
