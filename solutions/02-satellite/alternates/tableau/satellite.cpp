// A right answer with one routine for all three methods, and geometry in place of algebra.
#include <algorithm>

#include "satellite.hpp"

namespace motes::satellite {

struct Stage {
    double ahead;  // as a fraction of the step
    double weight;
};

static Vec2 staged_step(const std::vector<Stage>& stages, const VelocityField& field, Vec2 position,
                        double t, double dt) {
    Vec2 velocity;
    Vec2 average;
    for (const Stage& stage : stages) {
        velocity = field(position + velocity * (stage.ahead * dt), fma(stage.ahead, dt, t));
        average += stage.weight * velocity;
    }
    return position + average * dt;
}

Vec2 satellite_velocity(Vec2 position) {
    const double heading = atan2(position.y, position.x) + pi / 2;
    return hypot(position.x, position.y) * Vec2(cos(heading), sin(heading));
}

Vec2 euler_step(const VelocityField& field, Vec2 position, double t, double dt) {
    return staged_step({{0, 1}}, field, position, t, dt);
}

Vec2 midpoint_step(const VelocityField& field, Vec2 position, double t, double dt) {
    return staged_step({{0, 0}, {0.5, 1}}, field, position, t, dt);
}

Vec2 rk4_step(const VelocityField& field, Vec2 position, double t, double dt) {
    return staged_step({{0, 1.0 / 6}, {0.5, 1.0 / 3}, {0.5, 1.0 / 3}, {1, 1.0 / 6}}, field,
                       position, t, dt);
}

std::vector<TableRow> build_table(const Stepper& step, const Mover& satellite,
                                  const Mover& asteroid, double dt, int steps) {
    std::vector<TableRow> table{
        {.satellite_position = satellite.start, .asteroid_position = asteroid.start}};
    while (static_cast<int>(table.size()) <= steps) {
        const TableRow last = table.back();
        table.push_back(
            {.t = last.t + dt,
             .satellite_position = step(satellite.field, last.satellite_position, last.t, dt),
             .asteroid_position = step(asteroid.field, last.asteroid_position, last.t, dt)});
    }
    for (TableRow& row : table) {
        row.satellite_velocity = satellite.field(row.satellite_position, row.t);
        row.asteroid_velocity = asteroid.field(row.asteroid_position, row.t);
        row.distance = length(row.satellite_position - row.asteroid_position);
    }
    return table;
}

int first_collision(const std::vector<TableRow>& table, double radius) {
    const auto hit = std::find_if(table.begin(), table.end(), [radius](const TableRow& row) {
        const Vec2 gap = row.satellite_position - row.asteroid_position;
        return dot(gap, gap) < radius * radius;
    });
    return hit == table.end() ? -1 : static_cast<int>(hit - table.begin());
}

Approach closest_approach(const TableRow& before, const TableRow& after) {
    const double duration = after.t - before.t;
    const Vec2 gap = before.satellite_position - before.asteroid_position;
    const Vec2 velocity = (after.satellite_position - after.asteroid_position - gap) / duration;
    const double speed = length(velocity);
    if (speed < 1e-9 || dot(gap, velocity) >= 0) return {before.t, before.distance};
    const double wait = -dot(gap, velocity / speed) / speed;
    if (wait >= duration) return {after.t, after.distance};
    return {before.t + wait, abs(gap.x * velocity.y - gap.y * velocity.x) / speed};
}

}  // namespace motes::satellite
