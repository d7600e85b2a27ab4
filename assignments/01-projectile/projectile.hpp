// Assignment 1: Euler integration. Write your code in projectile.cpp; this file is not handed in.
// Units are metres, seconds and kilograms, and y points up.
#pragma once

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::projectile {

struct Body {
    Vec2 position;
    Vec2 velocity;
};

/// `body` after `dt` seconds under `force` (N), by one step of explicit Euler: both position and
/// velocity change at the rates they had at the start of the step. `mass` is above zero.
Body explicit_euler(Body body, Vec2 force, double mass, double dt);

/// The same by semi-implicit Euler: the velocity changes first, and the body moves with the new
/// one.
Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt);

/// Where a body really is `t` seconds after `launch`, under the constant acceleration `gravity`
/// (m/s², such as (0, -9.8); it may point any way).
Vec2 exact_position(Body launch, Vec2 gravity, double t);

/// The launch velocity from `start` whose highest point is `ring`. The ring is above the start, and
/// may be to either side. `g` (m/s²) is above zero and pulls down.
Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g);

struct Schedule {
    int steps;        ///< How many steps to take now.
    double leftover;  ///< Seconds still to be simulated: at least 0, and less than one step.
};

/// A frame has taken `frame_time` seconds, and `leftover` seconds remained from earlier frames.
/// Spends as much of that time as possible on whole steps of `dt`, however many that is. Time that
/// exactly fills a step is spent.
Schedule steps_due(double leftover, double frame_time, double dt);

}  // namespace motes::projectile
