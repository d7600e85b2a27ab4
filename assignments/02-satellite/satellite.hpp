// Assignment 2: will it hit? Write your code in satellite.cpp; this file is not handed in.
// Lengths and times are in any units that agree with each other.
#pragma once

#include <functional>
#include <vector>

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::satellite {

/// The velocity of whatever is at a position at a time. Call it as `field(position, t)`.
using VelocityField = std::function<Vec2(Vec2 position, double t)>;

/// The satellite's velocity at `position`. It circles the origin anticlockwise, at one radian for
/// each unit of time, whatever its distance from it.
Vec2 satellite_velocity(Vec2 position);

// Each of the next three returns the position at time `t + dt` of what is at `position` at time
// `t`. The field may change with time, so ask it at the right time as well as the right place.

/// Follows the velocity at the start for the whole step.
Vec2 euler_step(const VelocityField& field, Vec2 position, double t, double dt);

/// Follows, from the start, the velocity found half an Euler step ahead.
Vec2 midpoint_step(const VelocityField& field, Vec2 position, double t, double dt);

/// The classical Runge-Kutta method: four velocities, weighted 1, 2, 2, 1.
Vec2 rk4_step(const VelocityField& field, Vec2 position, double t, double dt);

/// Any of those three, or another like them. Call it as `step(field, position, t, dt)`.
using Stepper = std::function<Vec2(const VelocityField& field, Vec2 position, double t, double dt)>;

struct Mover {
    VelocityField field;
    Vec2 start;  ///< Its position at t = 0.
};

/// Both bodies at one moment. Each velocity is the field's, at this row's position and time.
struct TableRow {
    double t;
    Vec2 satellite_position;
    Vec2 satellite_velocity;
    Vec2 asteroid_position;
    Vec2 asteroid_velocity;
    double distance;  ///< Between the two positions.
};

/// The rows for t = 0, dt, 2 dt and so on: `steps` + 1 of them, whatever happens on the way.
/// Both bodies are moved by `step`.
std::vector<TableRow> build_table(const Stepper& step, const Mover& satellite,
                                  const Mover& asteroid, double dt, int steps);

/// The index of the first row whose distance is less than `radius` (equal is a miss), or -1 if
/// there is none.
int first_collision(const std::vector<TableRow>& table, double radius);

struct Approach {
    double t;
    double distance;
};

/// When and how near the bodies come between two rows, both ends included, if each moves at a
/// steady speed along the straight line between its two positions. The rows' velocities play no
/// part. If the gap between them does not change at all, the time is that of `before`.
Approach closest_approach(const TableRow& before, const TableRow& after);

}  // namespace motes::satellite
