#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::projectile {
namespace {

Body any_body(Random& any) {
    return {any.vec2(-10, 10), any.vec2(-10, 10)};
}

auto any_frame(Random& any) {
    // Well clear of a whole number of steps, where rounding could go either way.
    const double dt = any.real(0.01, 0.1);
    const double fraction = any.real(0.1, 0.9);
    const double total = (any.integer(0, 7) + fraction) * dt;
    const double leftover = any.real(0, 0.9) * fmin(total, dt);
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
            .cases(8, [](Random& any) {
                return Inputs{any_body(any), any.vec2(-20, 20), any.real(0.5, 5),
                              any.real(0.1, 0.5)};
            });
    }

    task(checks, &Tasks::exact_position, "position")
        .check("the parabola")
        .example(thrown, down, 0.8)
        .example({{1, 2}, {3, 5}}, down, 0)
        .cases(8, [](Random& any) {
            return Inputs{any_body(any), any.vec2(-10, 10), any.real(0.2, 3)};
        });

    task(checks, &Tasks::aim_at_ring, "velocity")
        .check("the launch velocity")
        .example({0, 0}, {3, 5}, 10)
        .example({1, 1}, {4, 6}, 10)
        .example({0, 0}, {-3, 5}, 10)
        .cases(8, [](Random& any) {
            const Vec2 start = any.vec2(-5, 5);
            return Inputs{start, start + Vec2{any.real(-8, 8), any.real(1, 8)}, any.real(1.5, 25)};
        });

    task(checks, &Tasks::steps_due)
        .check("steps and leftover")
        .example(0, 0.3, 0.25)
        .example(0, 0.2, 0.25)
        .example(0.2, 0.2, 0.25)
        .example(0, 0.8, 0.25)
        .example(0.125, 0.375, 0.25)  // an exact fit, in numbers that binary holds exactly
        .example(0, 30.1, 0.5)        // more steps than any drawn case, so no cap is a surprise
        .cases(8, any_frame);
}
