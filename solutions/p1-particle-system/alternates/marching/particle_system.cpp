// A right answer by other methods: velocity Verlet, and no times of impact. It knows only the
// distance to each obstacle, and marches as far as that is sure to be safe.
#include "particle_system.hpp"

namespace motes::particle_system {
namespace {

constexpr double touching = 5e-4;

/// Every obstacle is convex, so all of it lies behind the plane that this describes.
struct Nearest {
    double gap = 0;
    Vec3 away;
};

Nearest nearest_of(Vec3 x, const Plane& plane) {
    return {dot(x - plane.point, plane.normal), plane.normal};
}

Nearest nearest_of(Vec3 x, const Sphere& sphere) {
    return {distance(x, sphere.centre) - sphere.radius, normalize(x - sphere.centre)};
}

Nearest nearest_of(Vec3 x, const Disc& disc) {
    const double height = dot(x - disc.centre, disc.normal);
    const Vec3 flat = x - disc.centre - height * disc.normal;
    if (length(flat) <= disc.radius) return {abs(height), height < 0 ? -disc.normal : disc.normal};
    const Vec3 rim = disc.centre + disc.radius * normalize(flat);
    return {distance(x, rim), normalize(x - rim)};
}

template <class Visit>
void for_each_obstacle(Vec3 x, const World& world, const Visit& visit) {
    for (const Plane& plane : world.planes) visit(nearest_of(x, plane));
    for (const Sphere& sphere : world.spheres) visit(nearest_of(x, sphere));
    for (const Disc& disc : world.discs) visit(nearest_of(x, disc));
}

void push_off_surfaces(Particle& p, const World& world) {
    for_each_obstacle(p.position, world, [&](const Nearest& surface) {
        const double closing = -dot(p.velocity, surface.away);
        if (surface.gap > touching || closing <= 0) return;
        const double impulse = closing * (closing > 0.3 ? 1 + world.bounciness : 1);
        const Vec3 along = p.velocity + closing * surface.away;
        p.velocity += impulse * surface.away;
        const double slip = length(along);
        if (slip > 0) p.velocity -= along * std::min(1.0, world.friction * impulse / slip);
    });
}

void kick(Particle& p, const World& world, double h) {
    // Drag is taken at the new velocity, which is stable however light the particle.
    const Vec3 airspeed = p.velocity - world.wind;
    p.velocity = world.wind +
                 (airspeed + world.gravity * h) / (1 + h * world.drag * length(airspeed) / p.mass);
    push_off_surfaces(p, world);
}

void march(Particle& p, const World& world, double h) {
    for (int strides = 0; strides < 100 && h > 0; ++strides) {
        double safe = h;
        for_each_obstacle(p.position, world, [&](const Nearest& surface) {
            const double closing = -dot(p.velocity, surface.away);
            if (closing > 1e-8) safe = std::min(safe, (surface.gap - touching / 2) / closing);
        });
        safe = std::max(safe, 0.0);
        p.position += safe * p.velocity;
        h -= safe;
        push_off_surfaces(p, world);
    }
}

}  // namespace

Particle advance(Particle particle, const World& world, double dt) {
    const double h = dt / 3;
    for (int third = 0; third < 3; ++third) {
        kick(particle, world, h / 2);
        march(particle, world, h);
        kick(particle, world, h / 2);
    }
    return particle;
}

State step(State state, const World& world, double dt) {
    State next{{}, state.time + dt};
    const auto keep = [&](Particle particle, double time) {
        particle.life -= time;
        if (particle.life > 0) next.particles.push_back(advance(particle, world, time));
    };
    for (const Emitter& emitter : world.emitters) {
        for (int k = floor(next.time * emitter.rate); k > state.time * emitter.rate; --k)
            keep(newborn(emitter, k), next.time - k / emitter.rate);
    }
    for (const Particle& particle : state.particles) keep(particle, dt);
    return next;
}

}  // namespace motes::particle_system
