#include "autograder/tests/reference.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::projectile {
namespace {

TEST_CASE("the lecture's throw has the heights, apex and range that it states") {
    const Reference<Tasks> code("01");
    const Body launch{{0, 0}, {3, 5}};
    const Vec2 gravity{0, -9.8};
    Body high = launch;
    Body low = launch;
    for (int i = 0; i < 8; ++i) {
        high = code->explicit_euler(high, gravity, 1, 0.1);
        low = code->semi_implicit_euler(low, gravity, 1, 0.1);
    }
    CHECK(high.position.y == Approx(1.256));
    CHECK(low.position.y == Approx(0.472));
    CHECK(code->exact_position(launch, gravity, 0.8).y == Approx(0.864));
    CHECK(distance(code->aim_at_ring({0, 0}, {1.530612, 1.275510}, 9.8), launch.velocity) < 1e-5);
    CHECK(distance(code->exact_position(launch, gravity, 10 / 9.8), Vec2{3.061224, 0}) < 1e-6);
}

TEST_CASE("the two Eulers miss by half g t dt, to either side") {
    const Reference<Tasks> code("01");
    Random any(1);
    for (int trial = 0; trial < 100; ++trial) {
        const Body launch{any.vec2(-9, 9), any.vec2(-9, 9)};
        const Vec2 gravity = any.vec2(-20, 20);
        const double mass = any.real(0.1, 9);
        const double dt = any.real(0.001, 0.3);
        const int steps = any.integer(1, 40);
        Body first = launch;
        Body second = launch;
        for (int i = 0; i < steps; ++i) {
            first = code->explicit_euler(first, mass * gravity, mass, dt);
            second = code->semi_implicit_euler(second, mass * gravity, mass, dt);
        }
        const Vec2 exact = code->exact_position(launch, gravity, steps * dt);
        const Vec2 error = gravity * steps * dt * dt / 2;
        REQUIRE(distance(first.position, exact - error) < 1e-9);
        REQUIRE(distance(second.position, exact + error) < 1e-9);
    }
}

TEST_CASE("the accumulator neither loses time nor holds back a whole step") {
    const Reference<Tasks> code("01");
    Random any(3);
    const double dt = 0.02;
    double elapsed = 0;
    int steps = 0;
    Schedule due{0, 0};
    for (int frame = 0; frame < 500; ++frame) {
        const double frame_time = any.real(0, 0.1);
        due = code->steps_due(due.leftover, frame_time, dt);
        elapsed += frame_time;
        steps += due.steps;
        REQUIRE((due.leftover >= 0 && due.leftover < dt));
        REQUIRE(steps * dt + due.leftover == Approx(elapsed));
    }
}

}  // namespace
}  // namespace motes::projectile
