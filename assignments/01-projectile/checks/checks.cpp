#include "autograder/checks/checks.hpp"

#include "tasks.hpp"

namespace motes::projectile {
namespace {

Values any_push(Random& any) {
    return {{"position", any.vec2(-10, 10)},
            {"velocity", any.vec2(-10, 10)},
            {"force", any.vec2(-20, 20)},
            {"mass", any.real(0.5, 5)},
            {"dt", any.real(0.1, 0.5)}};
}

template <class Integrator>
void check_euler(Checks& checks, const char* task, Integrator Tasks::*integrator) {
    const auto throw_of_mass = [](double mass) {
        return Values{{"position", Vec2{0, 0}},
                      {"velocity", Vec2{3, 5}},
                      {"force", Vec2{0, -9.8}},
                      {"mass", mass},
                      {"dt", 0.1}};
    };
    checks.add(task, "one step")
        .example(throw_of_mass(1))
        .example(throw_of_mass(2))
        .cases(8, any_push)
        .probe([integrator](const Tasks& code, const Values& in) {
            const Body next = (code.*integrator)({in["position"], in["velocity"]}, in["force"],
                                                 in["mass"], in["dt"]);
            return Values{{"position", next.position}, {"velocity", next.velocity}};
        });
}

void check_exact_position(Checks& checks) {
    checks.add("exact_position", "the parabola")
        .example({{"position", Vec2{0, 0}},
                  {"velocity", Vec2{3, 5}},
                  {"gravity", Vec2{0, -9.8}},
                  {"t", 0.8}})
        .example({{"position", Vec2{1, 2}},
                  {"velocity", Vec2{3, 5}},
                  {"gravity", Vec2{0, -9.8}},
                  {"t", 0.0}})
        .cases(8,
               [](Random& any) {
                   return Values{{"position", any.vec2(-10, 10)},
                                 {"velocity", any.vec2(-10, 10)},
                                 {"gravity", any.vec2(-10, 10)},
                                 {"t", any.real(0.2, 3)}};
               })
        .probe([](const Tasks& code, const Values& in) {
            return Values{{"position", code.exact_position({in["position"], in["velocity"]},
                                                           in["gravity"], in["t"])}};
        });
}

void check_aim(Checks& checks) {
    checks.add("aim_at_ring", "the launch velocity")
        .example({{"start", Vec2{0, 0}}, {"ring", Vec2{3, 5}}, {"g", 10.0}})
        .example({{"start", Vec2{1, 1}}, {"ring", Vec2{4, 6}}, {"g", 10.0}})
        .example({{"start", Vec2{0, 0}}, {"ring", Vec2{-3, 5}}, {"g", 10.0}})
        .cases(
            8,
            [](Random& any) {
                const Vec2 start = any.vec2(-5, 5);
                const Vec2 offset{any.real(-8, 8), any.real(1, 8)};
                return Values{{"start", start}, {"ring", start + offset}, {"g", any.real(1.5, 25)}};
            })
        .calls(&Tasks::aim_at_ring, "velocity");
}

void check_steps_due(Checks& checks) {
    const auto frame = [](double leftover, double frame_time, double dt) {
        return Values{{"leftover", leftover}, {"frame_time", frame_time}, {"dt", dt}};
    };
    checks.add("steps_due", "steps and leftover")
        .example(frame(0, 0.3, 0.25))
        .example(frame(0, 0.2, 0.25))
        .example(frame(0.2, 0.2, 0.25))
        .example(frame(0, 0.8, 0.25))
        .example(frame(0.125, 0.375, 0.25))  // an exact fit, in numbers that binary holds exactly
        .example(frame(0, 30.1, 0.5))  // more steps than any drawn case, so no cap is a surprise
        .cases(8,
               [frame](Random& any) {
                   // Well clear of a whole number of steps, where rounding could go either way.
                   const double dt = any.real(0.01, 0.1);
                   const double fraction = any.real(0.1, 0.9);
                   const double total = (any.integer(0, 7) + fraction) * dt;
                   const double leftover = any.real(0, 0.9) * fmin(total, dt);
                   return frame(leftover, total - leftover, dt);
               })
        .probe([](const Tasks& code, const Values& in) {
            const Schedule due = code.steps_due(in["leftover"], in["frame_time"], in["dt"]);
            return Values{{"steps", due.steps}, {"leftover", due.leftover}};
        });
}

}  // namespace
}  // namespace motes::projectile

void motes::define_checks(Checks& checks) {
    using namespace projectile;
    check_euler(checks, "explicit_euler", &Tasks::explicit_euler);
    check_euler(checks, "semi_implicit_euler", &Tasks::semi_implicit_euler);
    check_exact_position(checks);
    check_aim(checks);
    check_steps_due(checks);
}
