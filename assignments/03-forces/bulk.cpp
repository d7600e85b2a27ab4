#include "bulk.hpp"

#include "framework/parallel.hpp"

namespace motes::forces::bulk {
namespace {

/// Much like sin(2πx), but made of arithmetic that vectorises.
double wave(double x) {
    const double phase = x - floor(x) - 0.5;
    return 16 * phase * (abs(phase) - 0.5);
}

/// Whirls about a metre across. No component depends on its own coordinate, so nothing gathers.
Vec3 eddies_at(Vec3 p, double time) {
    const double rising = p.y - 0.6 * time;
    return {wave(0.53 * rising + 0.31 * p.z) + 0.6 * wave(1.37 * rising - 0.9 * p.z + 0.2 * time),
            0.7 * wave(0.9 * p.x + 0.5 * p.z + 0.23 * time),
            wave(0.71 * rising - 0.6 * p.x + 0.11 * time)};
}

Particle advance(Particle particle, Vec3 change, double dt) {
    const Vec3 velocity = particle.velocity + change * dt;
    return {particle.position + velocity * dt, velocity, particle.radius, particle.life - dt};
}

}  // namespace

void fly_drops(std::span<Vec3> positions, std::span<Vec3> velocities, Drop drop, double dt) {
    parallel_for(positions.size(), [=](std::size_t i) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a copy stays in registers
        const Vec3 velocity = velocities[i];
        const Vec3 acting[] = {weight(drop.mass, drop.g), viscous_drag(velocity, drop.k)};
        positions[i] += velocity * dt;
        velocities[i] = velocity + acceleration(acting, drop.mass) * dt;
    });
}

void lift_smoke(std::span<Particle> puffs, Plume plume, double dt) {
    parallel_for(puffs.size(), [=](std::size_t i) {
        Particle puff = puffs[i];
        const double volume = ball_volume(puff.radius);
        const double mass = puff_mass(puff.radius, plume.heat);
        const Vec3 wind = plume.breeze + plume.eddies * (puff.radius - 0.03) *
                                             eddies_at(puff.position, plume.time);
        const Vec3 acting[] = {weight(mass, g), buoyancy(1, 1, volume, air_density, g),
                               viscous_drag(puff.velocity - wind, 3 * air_density * volume)};
        puff = advance(puff, acceleration(acting, mass), dt);
        puff.radius += 0.04 * dt;
        puffs[i] = puff;
    });
}

void raise_bubbles(std::span<Particle> bubbles, double current, double time, double dt) {
    parallel_for(bubbles.size(), [=](std::size_t i) {
        Particle bubble = bubbles[i];
        const double r = bubble.radius;
        const double depth = -bubble.position.y;
        const double volume = ball_volume(r);
        const Vec3 water{current * wave(1.3 * depth + 0.3 * time), 0,
                         current * wave(1.9 * depth + 0.2 * time)};
        const Vec3 acting[] = {weight(air_density * volume, g),
                               buoyancy(depth, 2 * r, volume, water_density, g),
                               aerodynamic_drag(bubble.velocity, water, water_density,
                                                bubble_drag_coefficient, pi * r * r)};
        // To speed up, a bubble must also move half its own volume of water.
        bubble =
            advance(bubble, acceleration(acting, (air_density + water_density / 2) * volume), dt);
        bubble.life = depth > 0 ? bubble.life : 0;
        bubbles[i] = bubble;
    });
}

void whirl_dust(std::span<Particle> dust, Twister twister, double dt) {
    parallel_for(dust.size(), [=](std::size_t i) {
        Particle grain = dust[i];
        const double height = dot(grain.position - twister.foot, twister.axis);
        const double core = 0.2 + 0.022 * height * height;
        const Vec3 centre =
            twister.foot + Vec3{0.08 * height * wave(0.1 * height - 0.17 * twister.time), 0, 0};
        const Vec3 outward = grain.position - centre - height * twister.axis;
        const Vec3 wind = vortex_wind(grain.position, centre, twister.axis, twister.rate, core) -
                          twister.inflow * outward +
                          6 / (2 + dot(outward, outward) / (4 * core * core)) * twister.axis;
        // Mass grows faster with size than Stokes's drag does, so large grains lag the wind.
        const double mass = sand_density * ball_volume(grain.radius);
        const double k = 6 * pi * air_viscosity * grain.radius;
        const Vec3 acting[] = {weight(mass, g), viscous_drag(grain.velocity - wind, k)};
        grain = advance(grain, acceleration(acting, mass), dt);
        grain.position.y = grain.position.y > 0 ? grain.position.y : 0;
        dust[i] = grain;
    });
}

void circle_planet(std::span<Particle> rocks, Attractor planet, double dt) {
    parallel_for(rocks.size(), [=](std::size_t i) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a copy stays in registers
        const Particle rock = rocks[i];
        constexpr double mass = 2;
        const Vec3 offset = rock.position - planet.centre;
        const bool has_landed = dot(offset, offset) < planet.radius * planet.radius;
        const Vec3 acting[] = {gravitation(rock.position, mass, planet.centre, planet.mass, 1)};
        rocks[i] = advance(rock, acceleration(acting, mass), has_landed ? 0 : dt);
    });
}

}  // namespace motes::forces::bulk
