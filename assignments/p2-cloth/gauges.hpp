// What the checks and the demos measure. Masses and springs come from `start`, and only positions
// and velocities from `now`.
#pragma once

#include <algorithm>

#include "trials.hpp"

namespace motes::cloth {

using Particles = std::vector<Particle>;

inline double total_mass(const Trial& start) {
    double mass = 0;
    for (const Particle& particle : start.cloth.particles) mass += particle.mass;
    return mass;
}

/// The position or the velocity of the centre of mass.
inline Vec3 mean(const Trial& start, const Particles& now, Vec3 Particle::*field) {
    Vec3 sum;
    for (std::size_t i = 0; i < now.size(); ++i)
        sum += start.cloth.particles[i].mass * (now[i].*field);
    return sum / total_mass(start);
}

inline double extension(const Spring& spring, const Particles& now) {
    return distance(now[spring.first].position, now[spring.second].position) - spring.rest_length;
}

/// How far the worst thread is from its rest length, in per cent. Between beads, every spring
/// counts.
inline double worst_stretch(const Trial& start, const Particles& now) {
    const std::vector<Spring>& springs = start.cloth.springs;
    const std::size_t threads = start.size > 0 ? thread_count(start.size) : springs.size();
    double worst = 0;
    const auto is_pin = [&](int i) { return start.cloth.particles[i].pinned; };
    for (std::size_t i = 0; i < threads; ++i) {
        if (is_pin(springs[i].first) && is_pin(springs[i].second)) continue;
        worst = std::max(worst, 100 * abs(extension(springs[i], now)) / springs[i].rest_length);
    }
    return worst;
}

inline double energy_of_motion_and_height(const Trial& start, const Particles& now) {
    double energy = 0;
    for (std::size_t i = 0; i < now.size(); ++i) {
        energy += start.cloth.particles[i].mass *
                  (dot(now[i].velocity, now[i].velocity) / 2 - dot(start.gravity, now[i].position));
    }
    return energy;
}

inline double energy_in_springs(const Trial& start, const Particles& now) {
    double energy = 0;
    for (const Spring& spring : start.cloth.springs)
        energy += spring.stiffness * pow(extension(spring, now), 2) / 2;
    return energy;
}

}  // namespace motes::cloth
