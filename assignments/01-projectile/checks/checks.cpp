#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::projectile {
namespace {

/// Its place and speed are about what `acceleration` makes of them in the time `t`.
Body any_body(Any& any, Vec2 acceleration, double t) {
    const double speed = length(acceleration) * t;
    return {speed * t * any.vec2(-4, 4), speed * any.vec2(-3, 3)};
}

auto any_push(Any& any) {
    const Vec2 acceleration = any.vector2(2, 10);
    const double mass = any.size(0.5, 5);
    const double dt = any.size(0.2, 0.8);
    return Inputs{any_body(any, acceleration, dt), mass * acceleration, mass, dt};
}

auto any_flight(Any& any) {
    const Vec2 gravity = any.vector2(2, 10);
    const double t = any.size(0.3, 3);
    return Inputs{any_body(any, gravity, t), gravity, t};
}

auto any_ring(Any& any) {
    const double height = any.size(1, 8);
    const Vec2 start = height * any.vec2(-1, 1);
    const double side = any.sign();
    // Any flatter, and an answer that finds the angle would lose it in a float.
    const Vec2 offset = height * Vec2{side * any.size(0.2, 3, {0.005, 200}), 1};
    return Inputs{start, start + offset, any.size(1.5, 25)};
}

auto any_frame(Any& any) {
    // Clear of a whole number of steps, where rounding could go either way.
    const double dt = any.size(0.02, 0.1, {0.001, 20000});
    const int steps = any.count(0, 7);
    const double total = (steps + any.share(0.2, 0.8)) * dt;
    const double leftover = any.share(0.1, 0.9) * fmin(total, dt);
    return Inputs{leftover, total - leftover, dt};
}

}  // namespace
}  // namespace motes::projectile

void motes::define_checks(Checks& checks) {
    using namespace projectile;
    const Body thrown{{0, 0}, {3, 5}};
    const Vec2 down{0, -9.8};

    for (const auto method : {&Tasks::explicit_euler, &Tasks::semi_implicit_euler}) {
        task(checks, method)
            .check("one step")
            .example(thrown, down, 1, 0.1)
            .example(thrown, down, 2, 0.1)
            .example({{1, 2}, {0, 0}}, down, 2, 0.5)
            .example(thrown, {0, 0}, 2, 0.5)
            .cases(8, any_push)
            .extreme({{0, 0}, {0, 0}}, {0, -0.005}, 0.01, 1);
    }

    task(checks, &Tasks::exact_position, "position")
        .check("the parabola")
        .example(thrown, down, 0.8)
        .example({{1, 2}, {3, 5}}, down, 0)
        .example(thrown, {0, 0}, 2)
        .cases(8, any_flight)
        .extreme({{0, 0}, {0.005, 0}}, {0, 0}, 2);

    task(checks, &Tasks::aim_at_ring, "velocity")
        .check("the launch velocity")
        .example({0, 0}, {3, 5}, 10)
        .example({1, 1}, {4, 6}, 10)
        .example({0, 0}, {-3, 5}, 10)
        .example({2, 0}, {2, 5}, 10)
        .cases(8, any_ring)
        .extreme({0, 0}, {0.005, 0.005}, 10);

    const auto frame = task(checks, &Tasks::steps_due)
                           .within(1e-5, [](double leftover, double frame_time, double dt) {
                               return leftover + frame_time + dt;
                           });
    frame.check("steps and leftover", 3)
        .example(0, 0.3, 0.25)
        .example(0, 0.2, 0.25)
        .example(0.2, 0.2, 0.25)
        .example(0, 0.8, 0.25)
        .example(0.2, 0, 0.25)
        .cases(8, any_frame);
    // Binary holds these numbers exactly.
    frame.check("time that exactly fills its steps")
        .example(0.125, 0.375, 0.25)
        .cases(2, [](Random& any) {
            const double leftover = any.integer(1, 3) / 16.0;
            return Inputs{leftover, any.integer(1, 7) * 0.25 - leftover, 0.25};
        });
}
