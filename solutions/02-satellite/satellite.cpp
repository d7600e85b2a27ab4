#include "satellite.hpp"

namespace motes::satellite {

Vec2 satellite_velocity(Vec2 position) {
    // BEGIN SOLUTION
    //> 1. Turn the position a quarter turn anticlockwise, keeping its length.
    return {-position.y, position.x};
    // END SOLUTION
}

Vec2 euler_step(const VelocityField& field, Vec2 position, double t, double dt) {
    // BEGIN SOLUTION
    //> 1. Ask the field for the velocity here and now.
    //> 2. Follow it for the whole step.
    const Vec2 velocity = field(position, t);
    return position + dt * velocity;
    // END SOLUTION
}

Vec2 midpoint_step(const VelocityField& field, Vec2 position, double t, double dt) {
    // BEGIN SOLUTION
    //> 1. Take a trial Euler step of half the length.
    //> 2. Ask the field for the velocity there, at that time.
    //> 3. Go back to the start, and follow that velocity for the whole step.
    const Vec2 trial = position + dt / 2 * field(position, t);
    const Vec2 velocity = field(trial, t + dt / 2);
    return position + dt * velocity;
    // END SOLUTION
}

Vec2 rk4_step(const VelocityField& field, Vec2 position, double t, double dt) {
    // BEGIN SOLUTION
    //> 1. Find four velocities: at the start, twice at the middle, and at the end. Each trial
    //>    position is reached from the start, with the velocity found just before.
    //> 2. Follow their weighted average for the whole step.
    const Vec2 k1 = field(position, t);
    const Vec2 k2 = field(position + dt / 2 * k1, t + dt / 2);
    const Vec2 k3 = field(position + dt / 2 * k2, t + dt / 2);
    const Vec2 k4 = field(position + dt * k3, t + dt);
    return position + dt * (k1 + 2 * k2 + 2 * k3 + k4) / 6;
    // END SOLUTION
}

std::vector<TableRow> build_table(const Stepper& step, const Mover& satellite,
                                  const Mover& asteroid, double dt, int steps) {
    // BEGIN SOLUTION
    //> 1. Start each body at its starting position.
    //> 2. For each row, write down the time, the positions, the velocities and the distance.
    //> 3. Only then move both bodies on, with `step`.
    std::vector<TableRow> table;
    Vec2 ours = satellite.start;
    Vec2 rock = asteroid.start;
    for (int row = 0; row <= steps; ++row) {
        const double t = row * dt;
        table.push_back({t, ours, satellite.field(ours, t), rock, asteroid.field(rock, t),
                         distance(ours, rock)});
        ours = step(satellite.field, ours, t, dt);
        rock = step(asteroid.field, rock, t, dt);
    }
    return table;
    // END SOLUTION
}

int first_collision(const std::vector<TableRow>& table, double radius) {
    // BEGIN SOLUTION
    //> 1. Go down the table, and return the index of the first row that is too close.
    //> 2. If you reach the end, say that there is none.
    const int rows = static_cast<int>(table.size());
    for (int row = 0; row < rows; ++row) {
        if (table[row].distance < radius) return row;
    }
    return -1;
    // END SOLUTION
}

Approach closest_approach(const TableRow& before, const TableRow& after) {
    // BEGIN SOLUTION
    //> 1. Find the gap (a vector) between the bodies in each row, and how much it changes.
    //> 2. Find the fraction of the way at which the gap is shortest. Keep it between 0 and 1, and
    //>    take care when the gap does not change.
    //> 3. Return the time and the length of the gap at that fraction.
    const Vec2 gap = before.asteroid_position - before.satellite_position;
    const Vec2 change = after.asteroid_position - after.satellite_position - gap;
    const double change_squared = dot(change, change);
    const double nearest = change_squared > 0 ? -dot(gap, change) / change_squared : 0;
    const double fraction = fmin(fmax(nearest, 0), 1);
    return {before.t + fraction * (after.t - before.t), length(gap + fraction * change)};
    // END SOLUTION
}

}  // namespace motes::satellite
