// The checks of the losses, their gradients and the steps.
#include "groups.hpp"
#include "tasks.hpp"

namespace motes::spacing {
namespace {

Values pair(Vec2 a, Vec2 b, double reach) {
    return {{"a", a}, {"b", b}, {"reach", reach}};
}

/// Pairs that are from `nearest` to `furthest` reaches apart.
auto any_pair(double nearest, double furthest) {
    return [=](Random& any) {
        const Vec2 a = any.vec2(-3, 3);
        const double reach = any.real(0.5, 3);
        const double apart = reach * any.real(nearest, furthest);
        return pair(a, a + apart * any.direction2(), reach);
    };
}

void check_pairs(Checks& checks) {
    const auto add = [&](const char* task, const char* name, double share) -> Check& {
        return checks.add(task, name, share)
            .example(pair({0, 0}, {2, 0}, 5))
            .example(pair({1, 1}, {4, 5}, 8))
            .example(pair({0, 0}, {3, 0}, 2))
            .example(pair({0, 0}, {2, 0}, 2))
            .cases(10, any_pair(0.3, 1.3));
    };
    add("pair_loss", "near and far", 1)
        .example(pair({1, 1}, {1, 1}, 2))
        .calls(&Tasks::pair_loss, "loss");
    add("pair_gradient", "near and far", 3).calls(&Tasks::pair_gradient, "gradient");
    // On its own, an answer that is always zero would pass this, so it has an ordinary pair too.
    checks.add("pair_gradient", "two points at one place")
        .example(pair({1, 1}, {1, 1}, 2))
        .example(pair({0, 0}, {0, 0.125}, 2))
        .cases(2, any_pair(0, 0))
        .calls(&Tasks::pair_gradient, "gradient");
}

void check_descend(Checks& checks) {
    checks.add("descend", "one step")
        .example({{"position", Vec2{1, 1}}, {"gradient", Vec2{3, 4}}, {"dt", 0.1}})
        .example({{"position", Vec2{1, 1}}, {"gradient", Vec2{0, 0}}, {"dt", 0.1}})
        .cases(8,
               [](Random& any) {
                   return Values{{"position", any.vec2(-5, 5)},
                                 {"gradient", any.vec2(-5, 5)},
                                 {"dt", any.real(0.05, 0.5)}};
               })
        .calls(&Tasks::descend, "position");
}

bool agrees_with_finite_differences(const Values& in, const Values& out) {
    constexpr double h = 1e-5;
    const auto energy = [&](Vec3 shift) {
        return 1 / distance(in["a"].vec3() + shift, in["b"].vec3());
    };
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 step;
        step[axis] = h;
        const double slope = (energy(step) - energy(-step)) / (2 * h);
        if (abs(out["gradient"].vec3()[axis] - slope) > 1e-3) return false;
    }
    return true;
}

void check_sphere(Checks& checks) {
    checks.add("charge_gradient", "the gradient")
        .example({{"a", Vec3{1, 0, 0}}, {"b", Vec3{-1, 0, 0}}})
        .cases(8,
               [](Random& any) {
                   const Vec3 a = any.vec3(-1, 1);
                   const double apart = any.real(0.4, 2);
                   return Values{{"a", a}, {"b", a + apart * any.direction3()}};
               })
        .obeys("the gradient agrees with finite differences of 1 / distance",
               agrees_with_finite_differences)
        .calls(&Tasks::charge_gradient, "gradient");
    checks.add("descend_on_sphere", "one step")
        .example({{"position", Vec3{1, 0, 0}}, {"gradient", Vec3{0, 3, 0}}, {"dt", 0.25}})
        .example({{"position", Vec3{1, 0, 0}}, {"gradient", Vec3{-2, 3, 0}}, {"dt", 0.25}})
        .example({{"position", Vec3{1, 0, 0}}, {"gradient", Vec3{-2, 0, 0}}, {"dt", 0.25}})
        .cases(8,
               [](Random& any) {
                   return Values{{"position", any.direction3()},
                                 {"gradient", any.vec3(-2, 2)},
                                 {"dt", any.real(0.05, 0.25)}};
               })
        .obeys("the point stays on the unit sphere",
               [](const Values&, const Values& out) {
                   return abs(length(out["position"].vec3()) - 1) < 1e-4;
               })
        .calls(&Tasks::descend_on_sphere, "position");
}

}  // namespace

void check_flow(Checks& checks) {
    check_pairs(checks);
    check_descend(checks);
    check_sphere(checks);
}

}  // namespace motes::spacing

void motes::define_checks(Checks& checks) {
    spacing::check_flow(checks);
    spacing::check_grid(checks);
}
