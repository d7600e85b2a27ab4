// The checks of build_table, first_collision and closest_approach.
#include "parts.hpp"

namespace motes::satellite {
namespace {

template <class Field>
std::vector<Field> column(const std::vector<TableRow>& table, Field TableRow::*field) {
    std::vector<Field> values;
    values.reserve(table.size());
    for (const TableRow& row : table) values.push_back(row.*field);
    return values;
}

Values tabulate(const Tasks& code, const Values& in) {
    // None of the student's methods, so that the table is judged alone, and ignoring `step` shows.
    const Stepper three_quarters = [](const VelocityField& field, Vec2 position, double t,
                                      double dt) {
        return position + field(position, t) * (0.75 * dt);
    };
    const Mover satellite{[](Vec2 at, double t) {
                              return Vec2{t - at.y, at.x};
                          },
                          in["satellite start"]};
    const Mover asteroid{[](Vec2 at, double t) {
                             return Vec2{-at.x, 4 * t};
                         },
                         in["asteroid start"]};
    const std::vector<TableRow> table =
        code.build_table(three_quarters, satellite, asteroid, in["dt"], in["steps"]);
    return {{"t", column(table, &TableRow::t)},
            {"satellite_position", column(table, &TableRow::satellite_position)},
            {"asteroid_position", column(table, &TableRow::asteroid_position)},
            {"satellite_velocity", column(table, &TableRow::satellite_velocity)},
            {"asteroid_velocity", column(table, &TableRow::asteroid_velocity)},
            {"distance", column(table, &TableRow::distance)}};
}

void check_build_table(Checks& checks) {
    const auto start = [](Vec2 satellite, Vec2 asteroid, double dt, int steps) {
        return Values{{"satellite start", satellite},
                      {"asteroid start", asteroid},
                      {"dt", dt},
                      {"steps", steps}};
    };
    checks.add("build_table", "the rows")
        .example(start({4, 0}, {8, 3}, 0.5, 2))
        .example(start({4, 0}, {8, 3}, 0.5, 0))
        .example(start({4, 0}, {4, 1}, 0.25, 6))  // it goes on after a collision
        .cases(5,
               [start](Random& any) {
                   const Vec2 satellite = any.vec2(-10, 10);
                   const Vec2 asteroid = any.vec2(-10, 10);
                   const double dt = any.real(0.1, 0.4);
                   return start(satellite, asteroid, dt, any.integer(3, 9));
               })
        .probe(tabulate)
        .observes([](const Values&, const Values&) {
            return "Here the satellite's field is (t - y, x), the asteroid's is (-x, 4t), and "
                   "`step`\n"
                   "follows the field for three quarters of dt.";
        });
}

Values any_distances(Random& any) {
    // Nothing lies near the radius, where rounding could decide.
    const double radius = any.real(1.5, 4);
    std::vector<double> distances(any.integer(4, 10));
    for (double& one : distances) {
        one = radius * (any.integer(1, 5) == 1 ? any.real(0.1, 0.9) : any.real(1.1, 6));
    }
    return {{"distances", distances}, {"radius", radius}};
}

void check_first_collision(Checks& checks) {
    const auto rows = [](const std::vector<double>& distances) {
        return Values{{"distances", distances}, {"radius", 2.0}};
    };
    checks.add("first_collision", "the row")
        .example(rows({9, 5, 1, 6}))
        .example(rows({9, 5, 3, 6}))
        .example(rows({9, 5, 7, 3, 1.5, 6}))
        .example(rows({9, 1.5, 0.5, 1, 6}))
        .example(rows({1, 5, 9}))
        .example(rows({9, 5, 1}))
        .example(rows({9, 2, 5}))
        .cases(10, any_distances)
        .probe([](const Tasks& code, const Values& in) {
            std::vector<TableRow> table;
            for (const double apart : in["distances"].numbers) {
                const double t = 0.25 * static_cast<double>(table.size());
                table.push_back({t, {0, t}, {0, 1}, {apart, t}, {-1, 1}, apart});
            }
            return Values{{"row", code.first_collision(table, in["radius"])}};
        });
}

Values two_rows(double t, double dt, Vec2 satellite, Vec2 satellite_after, Vec2 asteroid,
                Vec2 asteroid_after) {
    return {{"t before", t},
            {"t after", t + dt},
            {"satellite before", satellite},
            {"satellite after", satellite_after},
            {"asteroid before", asteroid},
            {"asteroid after", asteroid_after}};
}

Values any_two_rows(Random& any) {
    const Vec2 satellite = any.vec2(-5, 5);
    const Vec2 moved = any.vec2(-3, 3);
    // The gap changes briskly, so that the time of the nearest point is sharp.
    const Vec2 along = any.direction2();
    const Vec2 change = along * any.real(4, 9);
    const Vec2 aside = Vec2{along.y, -along.x} * any.real(0.5, 3);
    const Vec2 gap = aside - change * any.real(-0.5, 1.5);
    const double t = any.real(0, 3);
    return two_rows(t, any.real(0.2, 0.8), satellite, satellite + moved, satellite + gap,
                    satellite + moved + gap + change);
}

void check_closest_approach(Checks& checks) {
    checks.add("closest_approach", "time and distance")
        .example(two_rows(2, 0.5, {0, 0}, {0, 0}, {4, 1}, {-4, 1}))
        .example(two_rows(2, 0.5, {0, 0}, {0, 0}, {9, 3}, {4, 3}))  // still closing
        .example(two_rows(2, 0.5, {0, 0}, {0, 0}, {4, 3}, {9, 3}))  // already parting
        .example(two_rows(2, 0.5, {0, 0}, {1, 2}, {4, 3}, {5, 5}))  // side by side
        .cases(8, any_two_rows)
        .probe([](const Tasks& code, const Values& in) {
            const auto row = [&](const std::string& when) {
                const Vec2 satellite = in["satellite " + when];
                const Vec2 asteroid = in["asteroid " + when];
                return TableRow{in["t " + when], satellite, {1, 2},
                                asteroid,        {-3, 1},   distance(satellite, asteroid)};
            };
            const Approach nearest = code.closest_approach(row("before"), row("after"));
            return Values{{"distance", nearest.distance}, {"t", nearest.t}};
        });
}

}  // namespace

void check_tables(Checks& checks) {
    check_build_table(checks);
    check_first_collision(checks);
    check_closest_approach(checks);
}

}  // namespace motes::satellite
