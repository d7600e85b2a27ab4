// Assignment 5: curl noise. Write your code in curl_noise.cpp; this file is not handed in.
// Units are metres and seconds, and y points up.
#pragma once

#include <functional>

#include "framework/not_started.hpp"
#include "framework/vec.hpp"
#include "lattice.hpp"

namespace motes::curl_noise {

/// Perlin's improved noise, roughly from -1 to 1. Each of the eight lattice points round `point`
/// offers its lattice_gradient dotted with the offset from itself to `point`. The eight are blended
/// along each axis with the fade 6t⁵ - 15t⁴ + 10t³. Coordinates may be negative.
double perlin_noise(Vec3 point);

/// Each is called like a function: psi(point).
using Potential = std::function<double(Vec2)>;
using VectorPotential = std::function<Vec3(Vec3)>;

/// The velocity (∂ψ/∂y, -∂ψ/∂x) at `point`. Each derivative is a central difference, between the
/// samples a distance `h` ahead of `point` and `h` behind it.
Vec2 curl_2d(const Potential& psi, Vec2 point, double h);

/// The velocity ∇ × ψ at `point`, in right-handed axes, by the same central differences.
Vec3 curl_3d(const VectorPotential& psi, Vec3 point, double h);

/// Called as field(position, t).
using VelocityField = std::function<Vec2(Vec2, double)>;

/// Where `field` carries a massless particle in `duration` seconds, from `position` at time `t`.
/// Takes `steps` (1 or more) equal steps of the midpoint method.
Vec2 advect(const VelocityField& field, Vec2 position, double t, double duration, int steps);

/// (15r - 10r³ + 3r⁵) / 8 for `r` from -1 to 1. It stays at 1 above that, and at -1 below.
double ramp(double r);

/// Called as given_ramp(r). It need not be the ramp above.
using Ramp = double (*)(double);

struct Obstacle {
    Vec2 centre;
    double radius;
    double reach;  ///< How far from its surface the flow feels it. Above zero.
    double level;  ///< The value that the potential must have all over its surface.
};

/// The potential at `point` with `obstacle` in the way, where `psi` is its value without.
/// With d the distance from the obstacle's surface (negative inside), the potential keeps the
/// fraction given_ramp(d / reach) of its difference from the obstacle's level.
double ramped_potential(double psi, Vec2 point, Obstacle obstacle, Ramp given_ramp);

/// Each is called with a point, and has a value everywhere.
using Texture = std::function<double(Vec2)>;
using SteadyField = std::function<Vec2(Vec2)>;

/// One pixel of a line integral convolution: the plain mean of 2 * `steps` + 1 samples of
/// `texture`. One is at `point`. The rest come from two walks that start there, one with `field`
/// and one against it, which each sample after every one of their `steps` (0 or more) steps.
/// A step is `step_length` long, along the field's direction at the place that it starts from.
/// Where the field is exactly zero the walk stays put, and still takes its sample.
double line_integral(const Texture& texture, const SteadyField& field, Vec2 point,
                     double step_length, int steps);

}  // namespace motes::curl_noise
