// A right answer that does its arithmetic in float.
#include <algorithm>

#include "satellite.hpp"

namespace motes::satellite {

using glm::vec2;

Vec2 satellite_velocity(Vec2 position) {
    const vec2 rounded(position);
    return vec2(-rounded.y, rounded.x);
}

Vec2 euler_step(const VelocityField& field, Vec2 position, double t, double dt) {
    return vec2(position) + static_cast<float>(dt) * vec2(field(position, t));
}

Vec2 midpoint_step(const VelocityField& field, Vec2 position, double t, double dt) {
    const vec2 halfway(euler_step(field, position, t, 0.5 * dt));
    return vec2(position) +
           static_cast<float>(dt) * vec2(field(halfway, static_cast<float>(t + 0.5 * dt)));
}

Vec2 rk4_step(const VelocityField& field, Vec2 position, double t, double dt) {
    const vec2 start(position);
    const auto h = static_cast<float>(dt);
    const auto now = static_cast<float>(t);
    const vec2 a = h * vec2(field(start, now));
    const vec2 b = h * vec2(field(start + 0.5F * a, now + 0.5F * h));
    const vec2 c = h * vec2(field(start + 0.5F * b, now + 0.5F * h));
    const vec2 d = h * vec2(field(start + c, now + h));
    return start + a / 6.0F + b / 3.0F + c / 3.0F + d / 6.0F;
}

std::vector<TableRow> build_table(const Stepper& step, const Mover& satellite,
                                  const Mover& asteroid, double dt, int steps) {
    std::vector<TableRow> table(steps + 1);
    vec2 first(satellite.start);
    vec2 second(asteroid.start);
    float t = 0;
    for (TableRow& row : table) {
        row = {t,
               first,
               satellite.field(first, t),
               second,
               asteroid.field(second, t),
               length(second - first)};
        first = step(satellite.field, first, t, dt);
        second = step(asteroid.field, second, t, dt);
        t += static_cast<float>(dt);
    }
    return table;
}

int first_collision(const std::vector<TableRow>& table, double radius) {
    int first = -1;
    for (int i = static_cast<int>(table.size()) - 1; i >= 0; --i) {
        if (static_cast<float>(table[i].distance) < static_cast<float>(radius)) first = i;
    }
    return first;
}

Approach closest_approach(const TableRow& before, const TableRow& after) {
    const vec2 from = vec2(before.satellite_position) - vec2(before.asteroid_position);
    const vec2 to = vec2(after.satellite_position) - vec2(after.asteroid_position);
    if (from == to) return {before.t, length(from)};
    const float along = std::clamp(dot(from, from - to) / dot(to - from, to - from), 0.0F, 1.0F);
    return {(1 - along) * before.t + along * after.t, length(mix(from, to, along))};
}

}  // namespace motes::satellite
