// README.md says how it must behave. The design is yours: add whatever helpers you like.
#include "particle_system.hpp"

namespace motes::particle_system {

// BEGIN HELPER
namespace {

/// Semi-implicit Euler is out by g·t·h/2, which at this h is 2 cm after a second.
constexpr double longest_substep = 1.0 / 240;
/// A particle stops this far short of a surface, so that rounding never puts it on the far side.
constexpr double skin = 1e-5;
/// What rounding leaves of the approach after a contact. It must not count as another.
constexpr double least_approach = 1e-9;
/// A slower arrival does not bounce. It is far more than one substep of gravity gives.
constexpr double slowest_bounce = 0.2;
/// In a corner, contacts can follow one another without end.
constexpr int most_contacts = 32;

struct Hit {
    double time = INFINITY;
    Vec3 normal;
};

Hit first_touch(const Particle& particle, const Plane& plane) {
    const double approach = -dot(particle.velocity, plane.normal);
    if (approach < least_approach) return {};
    const double gap = dot(particle.position - plane.point, plane.normal) - skin;
    return {std::max(gap, 0.0) / approach, plane.normal};
}

Hit first_touch(const Particle& particle, const Sphere& sphere) {
    const Vec3 offset = particle.position - sphere.centre;
    const double reach = sphere.radius + skin;
    const double a = dot(particle.velocity, particle.velocity);
    const double b = dot(offset, particle.velocity);
    const double c = dot(offset, offset) - reach * reach;
    if (b > -least_approach * reach || b * b < a * c) return {};
    const double time = c > 0 ? (-b - sqrt(b * b - a * c)) / a : 0;
    return {time, normalize(offset + particle.velocity * time)};
}

Hit first_touch(const Particle& particle, const Disc& disc) {
    const bool is_in_front = dot(particle.position - disc.centre, disc.normal) >= 0;
    const Hit hit =
        first_touch(particle, Plane{disc.centre, is_in_front ? disc.normal : -disc.normal});
    if (hit.time == INFINITY) return {};
    const Vec3 spot = particle.position + particle.velocity * hit.time;
    return distance(spot, disc.centre) <= disc.radius ? hit : Hit{};
}

template <class Obstacle>
void keep_earliest(const Particle& particle, const std::vector<Obstacle>& obstacles,
                   Hit& earliest) {
    for (const Obstacle& obstacle : obstacles) {
        const Hit hit = first_touch(particle, obstacle);
        if (hit.time < earliest.time) earliest = hit;
    }
}

Vec3 rebound(Vec3 velocity, Vec3 normal, const World& world) {
    const double arrival = -dot(velocity, normal);
    const double departure = arrival < slowest_bounce ? 0 : world.bounciness * arrival;
    const Vec3 sliding = velocity + arrival * normal;
    const double braking = world.friction * (arrival + departure);
    const double speed = length(sliding);
    const double kept = speed > braking ? 1 - braking / speed : 0;
    return kept * sliding + departure * normal;
}

/// Moves in straight lines, from one contact to the next, until the time is spent.
void travel(Particle& particle, const World& world, double time_left) {
    for (int contacts = 0; contacts < most_contacts; ++contacts) {
        Hit hit;
        keep_earliest(particle, world.planes, hit);
        keep_earliest(particle, world.spheres, hit);
        keep_earliest(particle, world.discs, hit);
        particle.position += particle.velocity * std::min(hit.time, time_left);
        if (hit.time >= time_left) return;
        particle.velocity = rebound(particle.velocity, hit.normal, world);
        time_left -= hit.time;
    }
}

Vec3 acceleration(const Particle& particle, const World& world) {
    const Vec3 through_air = particle.velocity - world.wind;
    const Vec3 drag = -world.drag * length(through_air) * through_air;
    return world.gravity + drag / particle.mass;
}

Particle older(Particle particle, const World& world, double time) {
    particle.life -= time;
    return particle.life > 0 ? advance(particle, world, time) : particle;
}

}  // namespace
// END HELPER

Particle advance(Particle particle, const World& world, double dt) {
    // BEGIN SOLUTION
    // Without the allowance, rounding could turn 4 substeps into 5.
    const int substeps = static_cast<int>(ceil(dt / longest_substep - 1e-9));
    for (int i = 0; i < substeps; ++i) {
        particle.velocity += acceleration(particle, world) * dt / substeps;
        travel(particle, world, dt / substeps);
    }
    return particle;
    // END SOLUTION
}

State step(State state, const World& world, double dt) {
    // BEGIN SOLUTION
    const double end = state.time + dt;
    for (Particle& particle : state.particles) particle = older(particle, world, dt);
    for (const Emitter& emitter : world.emitters) {
        const int born = static_cast<int>(emitter.rate * state.time);
        const int due = static_cast<int>(emitter.rate * end);
        for (int number = born + 1; number <= due; ++number) {
            const double age = end - number / emitter.rate;
            state.particles.push_back(older(newborn(emitter, number), world, age));
        }
    }
    std::erase_if(state.particles, [](const Particle& particle) { return particle.life <= 0; });
    state.time = end;
    return state;
    // END SOLUTION
}

}  // namespace motes::particle_system
