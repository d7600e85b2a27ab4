// What the checks and the demos measure of some water, and what it is compared with.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "trials.hpp"

namespace motes::fluid {

/// Of sampled `weights`, over the disc that ends at sample `last`.
inline double integral(const KernelTrial& trial, const std::vector<double>& weights, int last) {
    double sum = 0;
    for (int k = 0; k < last; ++k)
        sum += weights[k] * 2 * pi * trial.distance_of(k) * trial.distance_of(1);
    return sum;
}

/// The centre of mass, and its velocity.
inline Particle mean_of(std::span<const Particle> particles) {
    Particle mean;
    for (const Particle& particle : particles) {
        mean.position += particle.position / particles.size();
        mean.velocity += particle.velocity / particles.size();
    }
    return mean;
}

/// J/kg, as seen by someone who moves at `velocity`.
inline double kinetic_energy(const Particles& particles, Vec2 velocity = {}) {
    double sum = 0;
    for (const Particle& particle : particles)
        sum += dot(particle.velocity - velocity, particle.velocity - velocity) / 2;
    return sum / particles.size();
}

/// The kinetic energy about the centre of mass, which free fall does not change.
inline double inner_energy(const Particles& particles) {
    return kinetic_energy(particles, mean_of(particles).velocity);
}

/// Kinetic and potential, in J/kg. It is zero at rest in the tank's lowest corner.
inline double energy(const Particles& particles, const Tank& tank) {
    const Vec2 lowest = max(tank.gravity, 0.0) * tank.size;
    return kinetic_energy(particles) + lowest.x + lowest.y -
           dot(tank.gravity, mean_of(particles).position);
}

inline double furthest_outside(const Particles& particles, const Tank& tank) {
    double furthest = 0;
    for (const Particle& particle : particles) {
        const Vec2 inside = min(max(particle.position, 0.0), tank.size);
        furthest = fmax(furthest, distance(particle.position, inside));
    }
    return furthest;
}

/// The depth at which these particles would fill the tank, lying level at the rest density.
inline double level_depth(const Flow& flow) {
    return flow.particles.size() * flow.tank.spacing * flow.tank.spacing / flow.tank.size.x;
}

/// How far the water extends in a `direction`. The leading 1% of the particles may be spray.
inline double furthest_along(Vec2 direction, std::span<const Particle> particles, double spacing) {
    std::vector<double> ways;
    for (const Particle& particle : particles) ways.push_back(dot(particle.position, direction));
    const auto leader = ways.end() - 1 - std::ssize(ways) / 100;
    std::nth_element(ways.begin(), leader, ways.end());
    return *leader + spacing / 2;
}

/// Of a column, leaving out its lone drop.
inline double front_of(std::span<const Particle> particles, double spacing) {
    return furthest_along({1, 0}, particles.first(particles.size() - 1), spacing);
}

/// The front z of a column of width a and height 2a, as (t √(2g/a), z/a). After the start, these
/// are from J. C. Martin and W. J. Moyce, "An experimental study of the collapse of liquid columns
/// on a rigid horizontal plane", Phil. Trans. R. Soc. A 244 (1952), 312-324, as the Ocellaris
/// solver's dam-break script quotes their tables.
inline const std::array<Vec2, 16> martin_and_moyce{
    Vec2{0, 1},   {0.41, 1.11}, {0.84, 1.22}, {1.19, 1.44}, {1.43, 1.67}, {1.63, 1.89},
    {1.83, 2.11}, {1.98, 2.33}, {2.20, 2.56}, {2.32, 2.78}, {2.51, 3.00}, {2.65, 3.22},
    {2.83, 3.44}, {2.98, 3.67}, {3.11, 3.89}, {3.33, 4.11}};

/// Where their front was at time `t`, for a column of this `width`.
inline double published_front(double t, double width) {
    const double scaled = t * sqrt(2 * g / width);
    std::size_t next = 1;
    while (next + 1 < martin_and_moyce.size() && martin_and_moyce[next].x < scaled) ++next;
    const Vec2& from = martin_and_moyce[next - 1];
    const Vec2& to = martin_and_moyce[next];
    return width * (from.y + (to.y - from.y) * (scaled - from.x) / (to.x - from.x));
}

}  // namespace motes::fluid
