// Assignment 3: forces. Write your code in forces.cpp; this file is not handed in.
// Units are metres, seconds, kilograms and radians. The axes are right-handed, and y points up.
// A force is in newtons. `g` (m/s²) is above zero, and gravity pulls down.
#pragma once

#include <span>
#include <vector>

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::forces {

/// The force of gravity on a body near the ground.
Vec3 weight(double mass, double g);

/// The force on a body that creeps at `velocity` through still fluid: `k` (kg/s) times its speed,
/// against the motion. Zero at rest.
Vec3 viscous_drag(Vec3 velocity, double k);

/// The acceleration of a body on which all of `forces` act at once. There may be any number of
/// them, even none. `mass` is above zero.
Vec3 acceleration(std::span<const Vec3> forces, double mass);

/// The force ½·density·drag_coefficient·area·speed² on a body in fluid that moves at `wind`. The
/// speed is relative to the fluid, and the force opposes that relative motion. Zero if there is
/// none.
Vec3 aerodynamic_drag(Vec3 velocity, Vec3 wind, double density, double drag_coefficient,
                      double area);

/// The upward push of a fluid on an upright block of the given `height` and `volume`: the weight
/// of the fluid that it displaces. The block's *centre* is `depth` below the surface (negative if
/// above it), so the block may be wholly in, partly in or wholly out. Its own weight is left out.
Vec3 buoyancy(double depth, double height, double volume, double fluid_density, double g);

/// The force ½·density·lift_coefficient·area·speed² on a wing, in the direction of span × u.
/// `span` has length 1 and points along the right wing, and u is the velocity relative to `wind`.
/// The speed is that of the part of u at right angles to the span; with no such part there is no
/// lift. A negative coefficient reverses the force.
Vec3 lift(Vec3 velocity, Vec3 wind, Vec3 span, double density, double lift_coefficient,
          double area);

/// The velocity (m/s, not a force) of air that circles the line through `centre` along `axis`,
/// which has length 1. At a distance d from that line it turns at rate / (1 + d²/core²) radians a
/// second, anticlockwise when the axis points at you; `rate` may be negative. Zero on the line.
Vec3 vortex_wind(Vec3 position, Vec3 centre, Vec3 axis, double rate, double core);

/// The pull of `centre_mass`, fixed at `centre`, on `mass` at `position`, by Newton's
/// inverse-square law with the constant `big_g`. Zero if the two are at exactly the same place;
/// nothing is softened.
Vec3 gravitation(Vec3 position, double mass, Vec3 centre, double centre_mass, double big_g);

/// `arm`, a vector of any length fixed in a body, after the body has turned for `dt` seconds. The
/// body turns about `angular_velocity`, anticlockwise when that points at you, and its length is
/// the rate (radians a second), which may be zero. The turn is exact, however large.
Vec3 spin(Vec3 arm, Vec3 angular_velocity, double dt);

struct Births {
    int count;    ///< How many particles to make now.
    double owed;  ///< The fraction of a particle still to be made: at least 0, and less than 1.
};

/// A source makes `rate` particles a second, and `owed` of a particle remained from earlier steps.
/// Makes as many whole particles as are due after `dt` more seconds, however many that is. A
/// particle that is exactly due is made.
Births emit(double owed, double rate, double dt);

struct Particle {
    Vec3 position;
    Vec3 velocity;
    double radius = 0;
    double life = 0;  ///< Seconds left. A particle is dead when this is zero or less.
};

/// Removes every dead particle. The others stay unchanged, in any order. The list may be empty.
void retire(std::vector<Particle>& particles);

}  // namespace motes::forces
