// The checks of satellite_velocity and of the three methods.
#include <fmt/core.h>

#include <complex>

#include "parts.hpp"

namespace motes::satellite {
namespace {

using Method = decltype(Tasks::euler_step) Tasks::*;

/// Multiplying by a complex number turns and scales.
Vec2 times(Vec2 point, std::complex<double> factor) {
    const std::complex<double> product = std::complex(point.x, point.y) * factor;
    return {product.real(), product.imag()};
}

Vec2 circling(Vec2 position, double /*t*/) {
    return times(position, {0, 1});
}

/// Curved in both time and place, which tells midpoint from Heun and exposes a wrong stage time.
Vec2 changing(Vec2 position, double t) {
    return {t * t - position.y, position.x * position.y + t};
}

/// By how much the error shrinks when the steps are halved.
double error_ratio(const Values& in, const Values& out) {
    const Vec2 exact = times(in["position"], std::polar(1.0, in["duration"].real()));
    return distance(out["end"].vec2(), exact) / distance(out["end with half the dt"].vec2(), exact);
}

void check_order(Checks& checks, const char* task, Method method, int order) {
    // RK4 needs long steps for its error to stand clear of a float's rounding.
    const int steps = order == 4 ? 4 : 32;
    checks.add(task, "how the error falls with dt, in the field (-y, x)")
        .cases(3,
               [steps](Random& any) {
                   const Vec2 direction = any.direction2();
                   return Values{{"position", direction * any.real(5, 25)},
                                 {"duration", any.real(2, 3)},
                                 {"steps", steps}};
               })
        .probe([method](const Tasks& code, const Values& in) {
            const auto end_after = [&](int count) {
                const double dt = in["duration"].real() / count;
                Vec2 position = in["position"];
                for (int i = 0; i < count; ++i)
                    position = (code.*method)(circling, position, i * dt, dt);
                return position;
            };
            return Values{{"end", end_after(in["steps"])},
                          {"end with half the dt", end_after(2 * in["steps"].whole())}};
        })
        .by_laws_alone()
        .obeys(fmt::format("halving dt divides the error by about {}", 1 << order),
               [order](const Values& in, const Values& out) {
                   return abs(log2(error_ratio(in, out)) - order) < 0.3;
               })
        .observes([order](const Values& in, const Values& out) {
            const double ratio = error_ratio(in, out);
            if (!(ratio > 1.5 && ratio < 50))
                return std::string(
                    "Halving dt does not bring it steadily closer to the true path.");
            return fmt::format(
                "Halving dt divides your error by {:.1f}: about order {:.0f}, where {} is due.",
                ratio, log2(ratio), order);
        });
}

void check_method(Checks& checks, const char* task, Method method, int order) {
    const auto one_step_in = [method](Vec2 (*field)(Vec2, double)) {
        return [method, field](const Tasks& code, const Values& in) {
            return Values{{"position", (code.*method)(field, in["position"], in["t"], in["dt"])}};
        };
    };
    const auto any_step = [](Random& any) {
        return Values{
            {"position", any.vec2(-2, 2)}, {"t", any.real(0, 2)}, {"dt", any.real(0.3, 0.7)}};
    };
    checks.add(task, "one step in the field (-y, x)")
        .example({{"position", Vec2{25, 0}}, {"t", 0.0}, {"dt", 0.2}})
        .cases(5, any_step)
        .probe(one_step_in(circling));
    checks.add(task, "one step in the field (t*t - y, x*y + t)", 2)
        .example({{"position", Vec2{1, 2}}, {"t", 1.0}, {"dt", 0.5}})
        .cases(6, any_step)
        .probe(one_step_in(changing));
    check_order(checks, task, method, order);
}

}  // namespace

void check_steppers(Checks& checks) {
    checks.add("satellite_velocity", "the field")
        .example({{"position", Vec2{25, 0}}})
        .example({{"position", Vec2{3, 4}}})
        .cases(6,
               [](Random& any) {
                   return Values{{"position", any.vec2(-30, 30)}};
               })
        .calls(&Tasks::satellite_velocity, "velocity");
    check_method(checks, "euler_step", &Tasks::euler_step, 1);
    check_method(checks, "midpoint_step", &Tasks::midpoint_step, 2);
    check_method(checks, "rk4_step", &Tasks::rk4_step, 4);
}

}  // namespace motes::satellite
