#include "satellite.hpp"

namespace motes::satellite {

Vec2 satellite_velocity(Vec2 position) {
    // 1. Turn the position a quarter turn anticlockwise, keeping its length.
    not_started();
}

Vec2 euler_step(const VelocityField& field, Vec2 position, double t, double dt) {
    // 1. Ask the field for the velocity here and now.
    // 2. Follow it for the whole step.
    not_started();
}

Vec2 midpoint_step(const VelocityField& field, Vec2 position, double t, double dt) {
    // 1. Take a trial Euler step of half the length.
    // 2. Ask the field for the velocity there, at that time.
    // 3. Go back to the start, and follow that velocity for the whole step.
    not_started();
}

Vec2 rk4_step(const VelocityField& field, Vec2 position, double t, double dt) {
    // 1. Find four velocities: at the start, twice at the middle, and at the end. Each trial
    //    position is reached from the start, with the velocity found just before.
    // 2. Follow their weighted average for the whole step.
    not_started();
}

std::vector<TableRow> build_table(const Stepper& step, const Mover& satellite,
                                  const Mover& asteroid, double dt, int steps) {
    // 1. Start each body at its starting position.
    // 2. For each row, write down the time, the positions, the velocities and the distance.
    // 3. Only then move both bodies on, with `step`.
    not_started();
}

int first_collision(const std::vector<TableRow>& table, double radius) {
    // 1. Go down the table, and return the index of the first row that is too close.
    // 2. If you reach the end, say that there is none.
    not_started();
}

Approach closest_approach(const TableRow& before, const TableRow& after) {
    // 1. Find the gap (a vector) between the bodies in each row, and how much it changes.
    // 2. Find the fraction of the way at which the gap is shortest. Keep it between 0 and 1, and
    //    take care when the gap does not change.
    // 3. Return the time and the length of the gap at that fraction.
    not_started();
}

}  // namespace motes::satellite
