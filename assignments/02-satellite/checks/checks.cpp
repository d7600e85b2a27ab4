#include <fmt/core.h>

#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::satellite {
namespace {

using Method = decltype(&Tasks::euler_step);

Vec2 circling(Vec2 position, double /*t*/) {
    return {-position.y, position.x};
}

/// Curved in both time and place, which tells midpoint from Heun and exposes a wrong stage time.
Vec2 changing(Vec2 position, double t) {
    return {t * t - position.y, position.x * position.y + t};
}

struct Ends {
    Vec2 coarse;
    Vec2 fine;
};

/// By how much the error shrinks when the steps are halved.
double error_ratio(Ends ends, Vec2 start, double duration) {
    const Vec2 exact = cos(duration) * start + sin(duration) * circling(start, 0);
    return distance(ends.coarse, exact) / distance(ends.fine, exact);
}

void check_order(Checks& checks, Method method, int order) {
    const auto twice = [method](const Tasks& code, Vec2 start, double duration, int steps) {
        const auto end_after = [&](int count) {
            const double dt = duration / count;
            Vec2 at = start;
            for (int i = 0; i < count; ++i) at = (code.*method)(circling, at, i * dt, dt);
            return at;
        };
        return Ends{end_after(steps), end_after(2 * steps)};
    };
    // RK4 needs long steps for its error to stand clear of a float's rounding.
    const auto any_arc = [order](Random& any) {
        const Vec2 direction = any.direction2();
        return Inputs{direction * any.real(5, 25), any.real(2, 3), order == 4 ? 4 : 32};
    };
    task(checks, method, twice, "end, end with half the dt", "duration, steps")
        .check("how the error falls with dt, in the field (-y, x)")
        .cases(3, any_arc)
        .by_laws_alone()
        .obeys(fmt::format("halving dt divides the error by about {}", 1 << order),
               [order](Ends ends, Vec2 start, double duration, int) {
                   return abs(log2(error_ratio(ends, start, duration)) - order) < 0.3;
               })
        .observes([order](Ends ends, Vec2 start, double duration, int) -> std::string {
            const double ratio = error_ratio(ends, start, duration);
            if (!(ratio > 1.5 && ratio < 50))
                return "Halving dt does not bring it steadily closer to the true path.";
            return fmt::format(
                "Halving dt divides your error by {:.1f}: about order {:.0f}, where {} is due.",
                ratio, log2(ratio), order);
        });
}

auto any_step(Random& any) {
    return Inputs{any.vec2(-2, 2), any.real(0, 2), any.real(0.3, 0.7)};
}

void check_method(Checks& checks, Method method, int order) {
    const auto in = [method](Vec2 (*field)(Vec2, double)) {
        return [=](const Tasks& code, Vec2 position, double t, double dt) {
            return (code.*method)(field, position, t, dt);
        };
    };
    task(checks, method, in(circling), "position")
        .check("one step in the field (-y, x)")
        .example({25, 0}, 0, 0.2)
        .cases(5, any_step);
    task(checks, method, in(changing), "position")
        .check("one step in the field (t*t - y, x*y + t)", 2)
        .example({1, 2}, 1, 0.5)
        .cases(6, any_step);
    check_order(checks, method, order);
}

auto tabulate(const Tasks& code, Vec2 satellite, Vec2 asteroid, double dt, int steps) {
    // None of the student's methods, so that the table is judged alone, and ignoring `step` shows.
    const auto three_quarters = [](const VelocityField& field, Vec2 at, double t, double dt) {
        return at + field(at, t) * (0.75 * dt);
    };
    const auto whirling = [](Vec2 at, double t) { return Vec2{t - at.y, at.x}; };
    const auto rising = [](Vec2 at, double t) { return Vec2{-at.x, 4 * t}; };
    return code.build_table(three_quarters, {whirling, satellite}, {rising, asteroid}, dt, steps);
}

void check_build_table(Checks& checks) {
    task(checks, &Tasks::build_table, tabulate, "", "satellite start, asteroid start, dt, steps")
        .check("the rows")
        .example({4, 0}, {8, 3}, 0.5, 2)
        .example({4, 0}, {8, 3}, 0.5, 0)
        .example({4, 0}, {4, 1}, 0.25, 6)  // it goes on after a collision
        .cases(5,
               [](Random& any) {
                   return Inputs{any.vec2(-10, 10), any.vec2(-10, 10), any.real(0.1, 0.4),
                                 any.integer(3, 9)};
               })
        .observes([](const std::vector<TableRow>&) {
            return "Here the satellite's field is (t - y, x), the asteroid's is (-x, 4t), and "
                   "`step`\nfollows the field for three quarters of dt.";
        });
}

int first_among(const Tasks& code, const std::vector<double>& distances, double radius) {
    std::vector<TableRow> table;
    for (const double apart : distances) {
        const double t = 0.25 * static_cast<double>(table.size());
        table.push_back({t, {0, t}, {0, 1}, {apart, t}, {-1, 1}, apart});
    }
    return code.first_collision(table, radius);
}

auto any_distances(Random& any) {
    // Nothing lies near the radius, where rounding could decide.
    const double radius = any.real(1.5, 4);
    std::vector<double> distances(any.integer(4, 10));
    for (double& one : distances)
        one = radius * (any.integer(1, 5) == 1 ? any.real(0.1, 0.9) : any.real(1.1, 6));
    return Inputs{distances, radius};
}

void check_first_collision(Checks& checks) {
    task(checks, &Tasks::first_collision, first_among, "row", "distances, radius")
        .check("the row")
        .example({9, 5, 1, 6}, 2)
        .example({9, 5, 3, 6}, 2)
        .example({9, 5, 7, 3, 1.5, 6}, 2)
        .example({9, 1.5, 0.5, 1, 6}, 2)
        .example({1, 5, 9}, 2)
        .example({9, 5, 1}, 2)
        .example({9, 2, 5}, 2)
        .cases(10, any_distances);
}

struct Moment {
    double t;
    Vec2 satellite;
    Vec2 asteroid;
};

Approach approach_between(const Tasks& code, Moment before, Moment after) {
    // The velocities, which play no part, are decoys.
    const auto row = [](Moment at) -> TableRow {
        return {at.t,        at.satellite, {1, 2},
                at.asteroid, {-3, 1},      distance(at.satellite, at.asteroid)};
    };
    return code.closest_approach(row(before), row(after));
}

auto any_two_rows(Random& any) {
    const Vec2 satellite = any.vec2(-5, 5);
    const Vec2 moved = satellite + any.vec2(-3, 3);
    // The gap changes briskly, so that the time of the nearest point is sharp.
    const Vec2 along = any.direction2();
    const Vec2 change = along * any.real(4, 9);
    const Vec2 aside = Vec2{along.y, -along.x} * any.real(0.5, 3);
    const Vec2 gap = aside - change * any.real(-0.5, 1.5);
    const double t = any.real(0, 3);
    return Inputs{Moment{t, satellite, satellite + gap},
                  Moment{t + any.real(0.2, 0.8), moved, moved + gap + change}};
}

void check_closest_approach(Checks& checks) {
    task(checks, &Tasks::closest_approach, approach_between, "",
         "t before, satellite before, asteroid before, t after, satellite after, asteroid after")
        .check("time and distance")
        .example({2, {0, 0}, {4, 1}}, {2.5, {0, 0}, {-4, 1}})
        .example({2, {0, 0}, {9, 3}}, {2.5, {0, 0}, {4, 3}})  // still closing
        .example({2, {0, 0}, {4, 3}}, {2.5, {0, 0}, {9, 3}})  // already parting
        .example({2, {0, 0}, {4, 3}}, {2.5, {1, 2}, {5, 5}})  // side by side
        .cases(8, any_two_rows);
}

}  // namespace
}  // namespace motes::satellite

void motes::define_checks(Checks& checks) {
    using namespace satellite;
    task(checks, &Tasks::satellite_velocity, "velocity")
        .check("the field")
        .example({25, 0})
        .example({3, 4})
        .cases(6, [](Random& any) { return Inputs{any.vec2(-30, 30)}; });
    check_method(checks, &Tasks::euler_step, 1);
    check_method(checks, &Tasks::midpoint_step, 2);
    check_method(checks, &Tasks::rk4_step, 4);
    check_build_table(checks);
    check_first_collision(checks);
    check_closest_approach(checks);
}
