#include <algorithm>

#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::forces {
namespace {

constexpr Vec3 zero{0, 0, 0};

void check_simple_forces(Checks& checks) {
    task(checks, &Tasks::weight, "force")
        .check("the force")
        .example(2, 10)
        .cases(6, [](Random& any) {
            return Inputs{any.real(0.1, 20), any.real(1.5, 25)};
        });
    task(checks, &Tasks::viscous_drag, "force")
        .check("the force")
        .example({3, 0, -4}, 0.5)
        .example(zero, 0.5)
        .cases(6, [](Random& any) {
            return Inputs{any.vec3(-20, 20), any.real(0.1, 5)};
        });
    task(checks, &Tasks::acceleration, "acceleration")
        .check("any number of forces")
        .example({{0, -20, 0}, {6, 0, 0}}, 2)
        .example({{0, -20, 0}}, 2)
        .example({{0, -20, 0}, {6, 0, 0}, {0, 8, 4}}, 4)
        .example({}, 2)
        .example(std::vector<Vec3>(8, {1, 2, 3}), 0.5)
        .cases(6, [](Random& any) {
            std::vector<Vec3> forces(any.integer(1, 6));
            for (Vec3& force : forces) force = any.vec3(-20, 20);
            return Inputs{forces, any.real(0.5, 5)};
        });
}

void check_gravitation(Checks& checks) {
    const auto pull = task(checks, &Tasks::gravitation, "force");
    pull.check("the inverse square", 3)
        .example({2, 0, 0}, 1, zero, 8, 1)
        .example({1, 4, 4}, 2, {1, 1, 0}, 25, 5)
        .example({0, 0.125, 0}, 1, zero, 1, 1)  // close, to show any softening
        .cases(8, [](Random& any) {
            const Vec3 centre = any.vec3(-3, 3);
            const Vec3 direction = any.direction3();
            return Inputs{centre + direction * any.real(1, 4), any.real(0.5, 4), centre,
                          any.real(5, 30), any.real(0.5, 3)};
        });
    // Half of the cases are elsewhere, so that returning zero for everything earns nothing.
    pull.check("at the centre itself")
        .example({3, 2, 3}, 1, {1, 2, 3}, 8, 1)
        .example({1, 2, 3}, 1, {1, 2, 3}, 8, 1)
        .cases(4, [](Random& any) {
            const Vec3 centre = any.vec3(-3, 3);
            const Vec3 offset = 2 * any.direction3();
            return Inputs{centre + any.integer(0, 1) * offset, 1.0, centre, any.real(5, 30), 1.0};
        });
}

auto any_body(Random& any, bool is_windy) {
    const Vec3 wind = is_windy ? any.vec3(-10, 10) : zero;
    return Inputs{any.vec3(-15, 15), wind, any.real(0.5, 3), any.real(0.1, 1.3), any.real(0.2, 3)};
}

void check_aerodynamic_drag(Checks& checks) {
    const auto drag = task(checks, &Tasks::aerodynamic_drag, "force");
    drag.check("in still air")
        .example({10, 0, 0}, zero, 1.2, 0.5, 2)
        .example({0, -10, 0}, zero, 1.2, 0.5, 2)
        .example({3, 0, 4}, zero, 1.2, 0.5, 2)
        .cases(6, any_body, false);
    drag.check("in a wind, and at rest")
        .example(zero, {10, 0, 0}, 1.2, 0.5, 2)
        .example(zero, zero, 1.2, 0.5, 2)
        .example({3, 0, 4}, {3, 0, 4}, 1.2, 0.5, 2)
        .cases(6, any_body, true);
}

auto any_block(Random& any, double depth_in_heights) {
    const double height = any.real(0.2, 3);
    return Inputs{depth_in_heights * height, height, any.real(0.5, 4), any.real(500, 1500),
                  any.real(1.5, 25)};
}

double full_buoyancy(double /*depth*/, double /*height*/, double volume, double density, double g) {
    return density * volume * g;
}

void check_buoyancy(Checks& checks) {
    const auto block = task(checks, &Tasks::buoyancy, "force").within(1e-5, full_buoyancy);
    block.check("wholly in or wholly out")
        .example(5, 2, 3, 1000, 10)
        .example(-5, 2, 3, 1000, 10)
        .example(1.25, 2, 3, 1000, 10)
        .example(-1.25, 2, 3, 1000, 10)
        .cases(6, [](Random& any) {
            const double side = any.integer(0, 2) == 0 ? -1 : 1;
            return any_block(any, side * any.real(0.6, 2.5));
        });
    block.check("partly in")
        .example(0, 2, 3, 1000, 10)
        .example(0.5, 2, 3, 1000, 10)
        .example(-0.5, 2, 3, 1000, 10)
        .cases(6, [](Random& any) { return any_block(any, any.real(-0.45, 0.45)); });
}

auto any_wing(Random& any, bool is_windy) {
    const Vec3 span = any.direction3();
    const Vec3 wind = is_windy ? any.vec3(-5, 5) : zero;
    const double sideslip = is_windy ? any.real(-5, 5) : 0;
    const Vec3 forward = normalize(cross(span, any.direction3()));
    return Inputs{wind + forward * any.real(3, 15) + span * sideslip,
                  wind,
                  span,
                  any.real(0.5, 3),
                  any.real(0.2, 1.5) * (any.integer(0, 3) == 0 ? -1 : 1),
                  any.real(0.5, 3)};
}

void check_lift(Checks& checks) {
    const Vec3 span{0, 0, 1};
    const auto wing = task(checks, &Tasks::lift, "force");
    wing.check("flying straight through still air")
        .example({10, 0, 0}, zero, span, 1.2, 0.5, 2)
        .example({4, -3, 0}, zero, span, 1.2, 0.5, 2)
        .example({10, 0, 0}, zero, span, 1.2, -0.5, 2)
        .cases(6, any_wing, false);
    wing.check("in a wind, slipping sideways, and at rest")
        .example(zero, {-10, 0, 0}, span, 1.2, 0.5, 2)
        .example({4, 0, 3}, zero, span, 1.2, 0.5, 2)
        .example(zero, zero, span, 1.2, 0.5, 2)
        .example({0, 0, 5}, zero, span, 1.2, 0.5, 2)
        .cases(6, any_wing, true);
}

void check_vortex(Checks& checks) {
    static constexpr Vec3 up{0, 1, 0};
    const auto vortex = task(checks, &Tasks::vortex_wind, "velocity");
    vortex.check("level with the centre of an upright vortex")
        .example({2, 0, 0}, zero, up, 10, 2)
        .example({0, 0, 4}, zero, up, 10, 2)
        .example({2, 0, 0}, zero, up, -10, 2)
        .cases(4, [](Random& any) {
            return Inputs{Vec3{any.real(-5, 5), 0, any.real(-5, 5)}, zero, up, 10.0, 2.0};
        });
    vortex.check("anywhere, about any axis")
        .example({2, 3, 0}, zero, up, 10, 2)
        .example({5, 0, 0}, {3, 0, 0}, up, 10, 2)
        .example(zero, zero, up, 10, 2)
        .example({0, 3, 0}, zero, up, 10, 2)
        .cases(8, [](Random& any) {
            return Inputs{any.vec3(-4, 4), any.vec3(-2, 2), any.direction3(), any.real(-10, 10),
                          any.real(0.5, 3)};
        });
}

auto any_turn(Random& any, double slant) {
    const Vec3 axis = any.direction3();
    const Vec3 across = normalize(cross(axis, any.direction3()));
    return Inputs{across * any.real(0.5, 3) + axis * slant, axis * any.real(1, 6),
                  any.real(0.1, 0.8)};
}

const char* mention_stretch(Vec3 turned, Vec3 arm, Vec3 /*angular_velocity*/, double /*dt*/) {
    const bool is_kept = abs(length(turned) / length(arm) - 1) < 1e-3;
    return is_kept ? "" : "A turn keeps the arm's length; yours does not.";
}

void check_spin(Checks& checks) {
    // Rounded, so that a quarter turn shows 0, not 6e-17.
    const auto rounded = [](Vec3 arm) { return round(arm * 1e12) / 1e12; };
    const auto spin = task(checks, &Tasks::spin).measures(rounded, "arm").observes(mention_stretch);
    spin.check("an arm at right angles to the axis", 2)
        .example({1, 0, 0}, {0, 0, pi}, 0.5)
        .example({2, 0, 0}, {0, 0, pi}, 0.5)
        .example({1, 0, 0}, {0, 0, pi}, 2.25)
        .cases(6, any_turn, 0);
    spin.check("an arm at any angle", 3)
        .example({1, 0, 1}, {0, 0, pi}, 0.5)
        .example({0, 0, 2}, {0, 0, pi}, 0.5)
        .cases(6, [](Random& any) { return any_turn(any, any.real(-2, 2)); });
    // Some cases do turn, so that always returning the arm earns nothing.
    spin.check("a body that is not turning")
        .example({1, 2, 3}, zero, 0.5)
        .example({0, 1, 0}, {pi, 0, 0}, 0.5)
        .cases(4, [](Random& any) {
            return any.integer(0, 1) == 0 ? any_turn(any, 0) : Inputs{any.vec3(-3, 3), zero, 0.5};
        });
}

void check_emit(Checks& checks) {
    task(checks, &Tasks::emit)
        .check("count and fraction")
        .within(1e-4, 1)
        .example(0, 13, 0.25)
        .example(0, 3, 0.25)
        .example(0.75, 3, 0.25)
        .example(0.5, 6, 0.25)  // exactly due, in numbers that binary holds exactly
        .example(0.5, 0, 0.25)
        .example(0, 1001, 0.25)  // more than any drawn case, so no cap is a surprise
        .cases(8, [](Random& any) {
            // Well clear of a whole number, where rounding could go either way.
            const double fraction = any.real(0.1, 0.9);
            const double due = any.integer(0, 12) + fraction;
            const double owed = any.real(0, 0.9) * fmin(due, 1);
            const double dt = any.real(0.01, 0.1);
            return Inputs{owed, (due - owed) / dt, dt};
        });
}

/// Each particle's other fields tell its place in the list, so that a mix-up of two shows.
Particle numbered(int number, double life) {
    return {{number, 1, 2}, {3, number, 4}, 0.5 + number, life};
}

struct Survivors {
    std::vector<double> lives;
    bool unchanged = true;
};

Survivors survivors_of(const Tasks& code, const std::vector<double>& lives) {
    std::vector<Particle> particles;
    for (const double life : lives) particles.push_back(numbered(std::ssize(particles), life));
    code.retire(particles);
    Survivors left;
    for (const auto& [position, velocity, radius, life] : particles) {
        // Any order is right, so the judge sees them sorted.
        left.lives.insert(std::lower_bound(left.lives.begin(), left.lives.end(), life), life);
        const Particle given =
            numbered(std::find(lives.begin(), lives.end(), life) - lives.begin(), life);
        left.unchanged &=
            position == given.position && velocity == given.velocity && radius == given.radius;
    }
    return left;
}

void check_retire(Checks& checks) {
    task(checks, &Tasks::retire, survivors_of, "sorted lives left, other fields unchanged", "lives")
        .check("who is left")
        .example({1, -1, 2})
        .example({1, 0, 2})
        .example({-1, -2, 3, -4})
        .example({1, 2, -3})
        .example({1, 0.01, 3})
        .example({-1, -2, -3})
        .example(std::vector<double>{})
        .cases(8, [](Random& any) {
            std::vector<double> lives(any.integer(2, 9));
            for (double& life : lives) {
                const double sign = any.integer(0, 1) == 0 ? -1 : 1;
                life = sign * any.real(0.05, 3);
            }
            return Inputs{lives};
        });
}

}  // namespace
}  // namespace motes::forces

void motes::define_checks(Checks& checks) {
    using namespace forces;
    check_simple_forces(checks);
    check_gravitation(checks);
    check_aerodynamic_drag(checks);
    check_buoyancy(checks);
    check_lift(checks);
    check_vortex(checks);
    check_spin(checks);
    check_emit(checks);
    check_retire(checks);
}
