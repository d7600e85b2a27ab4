// The demos' loops over many particles. They are compiled together with forces.cpp, so that its
// functions are inlined into them. Nothing here is a task.
#pragma once

#include "forces.hpp"

namespace motes::forces::bulk {

inline constexpr double g = 9.8;
inline constexpr double air_density = 1.2;
inline constexpr double air_viscosity = 1.8e-5;
inline constexpr double sand_density = 2500;
inline constexpr double water_density = 1000;
inline constexpr double bubble_drag_coefficient = 2.6;  // a large bubble flattens into a cap
inline constexpr double fresh_puff_radius = 0.05;

inline double ball_volume(double radius) {
    return 4 * pi / 3 * radius * radius * radius;
}

/// A puff swells as it mixes with the air, which dilutes its heat.
inline double puff_mass(double radius, double heat) {
    return air_density * ball_volume(radius) / (1 + heat / (radius / fresh_puff_radius));
}

struct Drop {
    double mass;
    double g;
    double k;
};

struct Plume {
    double heat;  ///< How much hotter than the air a fresh puff is, as a share of 293 K.
    double eddies;
    Vec3 breeze;
    double time;
};

struct Twister {
    Vec3 foot;
    Vec3 axis;
    double rate;
    double inflow;
    double time;
};

struct Attractor {
    Vec3 centre;
    double mass;
    double radius;
};

/// One step of explicit Euler under weight and viscous drag.
void fly_drops(std::span<Vec3> positions, std::span<Vec3> velocities, Drop drop, double dt);

// Each of these takes one step of semi-implicit Euler.
void lift_smoke(std::span<Particle> puffs, Plume plume, double dt);
void raise_bubbles(std::span<Particle> bubbles, double current, double time, double dt);
void whirl_dust(std::span<Particle> dust, Twister twister, double dt);
void circle_planet(std::span<Particle> rocks, Attractor planet, double dt);

}  // namespace motes::forces::bulk
