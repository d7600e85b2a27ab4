#include "autograder/checks/checks.hpp"

#include "tasks.hpp"

namespace motes::curl_noise {
namespace {

// A difference of two samples magnifies their rounding, and so does a walk of several steps.
constexpr double loose = 1e-4;

double unit_scale(const Values& /*in*/) {
    return 1;
}

void check_noise(Checks& checks) {
    const auto add = [&](const char* name, double share, double lowest) -> Check& {
        return checks.add("perlin_noise", name, share)
            .cases(12,
                   [lowest](Random& any) {
                       return Values{{"point", any.vec3(lowest, 12)}};
                   })
            .within(loose, unit_scale)
            .calls(&Tasks::perlin_noise, "noise");
    };
    add("positive coordinates", 2, 0)
        .example({{"point", Vec3{0.25, 0, 0}}})
        .example({{"point", Vec3{0.5, 0.5, 0.5}}})
        .example({{"point", Vec3{1, 2, 3}}})
        .example({{"point", Vec3{3.14, 42, 7}}})
        .example({{"point", Vec3{255.5, 256.25, 300.75}}});
    add("negative coordinates too", 1, -12)
        .example({{"point", Vec3{-0.25, 0, 0}}})
        .example({{"point", Vec3{-1, -2, -3}}})
        .example({{"point", Vec3{-4.2, 10, 6}}})
        .example({{"point", Vec3{1.25, -3.75, 0.37}}});
}

/// The velocity and its divergence. Differences over the same `h` commute just as derivatives do,
/// so for a curl the divergence is zero to within rounding.
template <class Vec, class Psi>
Values measure_flow(Vec (*curl)(const Psi&, Vec, double), const Psi& psi, const Values& in) {
    const Vec point = in["point"];
    const double h = in["h"];
    const Vec velocity = curl(psi, point, h);
    double divergence = 0;
    for (int axis = 0; axis < Vec::length(); ++axis) {
        Vec step;
        step[axis] = h;
        divergence += (curl(psi, point + step, h) - curl(psi, point - step, h))[axis] / (2 * h);
    }
    return {{"velocity", velocity}, {"divergence", divergence}};
}

Check& add_curved(Checks& checks, const char* task, const char* name) {
    return checks.add(task, name)
        .within(loose)
        .obeys(
            "the divergence, by central differences over h, is zero",
            [](const Values&, const Values& out) { return abs(out["divergence"].real()) < 1e-3; });
}

void check_curl_2d(Checks& checks) {
    checks.add("curl_2d", "psi = a x + b y")
        .example({{"a", 3.0}, {"b", 4.0}, {"point", Vec2{0, 0}}, {"h", 0.25}})
        .cases(5,
               [](Random& any) {
                   return Values{{"a", any.real(-3, 3)},
                                 {"b", any.real(-3, 3)},
                                 {"point", any.vec2(-2, 2)},
                                 {"h", any.real(0.15, 0.45)}};
               })
        .within(loose)
        .probe([](const Tasks& code, const Values& in) {
            const auto psi = [&](Vec2 p) { return in["a"].real() * p.x + in["b"].real() * p.y; };
            return Values{{"velocity", code.curl_2d(psi, in["point"], in["h"])}};
        });
    add_curved(checks, "curl_2d", "psi = sin(a x) sin(b y)")
        .example({{"a", 1.0}, {"b", 1.0}, {"point", Vec2{1, 0.5}}, {"h", 0.25}})
        .cases(8,
               [](Random& any) {
                   return Values{{"a", any.real(1, 3)},
                                 {"b", any.real(1, 3)},
                                 {"point", any.vec2(-2, 2)},
                                 {"h", any.real(0.15, 0.45)}};
               })
        .probe([](const Tasks& code, const Values& in) {
            const Potential psi = [&](Vec2 p) {
                return sin(in["a"].real() * p.x) * sin(in["b"].real() * p.y);
            };
            return measure_flow(code.curl_2d, psi, in);
        });
}

Vec3 three_dots(const Values& in, Vec3 p) {
    return {dot(in["a"].vec3(), p), dot(in["b"].vec3(), p), dot(in["c"].vec3(), p)};
}

Values any_vector_potential(Random& any) {
    return {{"a", any.vec3(-2, 2)},
            {"b", any.vec3(-2, 2)},
            {"c", any.vec3(-2, 2)},
            {"point", any.vec3(-1, 1)},
            {"h", any.real(0.15, 0.45)}};
}

void check_curl_3d(Checks& checks) {
    checks.add("curl_3d", "psi(p) = (a·p, b·p, c·p)")
        .example({{"a", Vec3{0, 0, 2}},
                  {"b", Vec3{3, 0, 0}},
                  {"c", Vec3{0, 1, 0}},
                  {"point", Vec3{0, 0, 0}},
                  {"h", 0.25}})
        .cases(5, any_vector_potential)
        .within(loose)
        .probe([](const Tasks& code, const Values& in) {
            const auto psi = [&](Vec3 p) { return three_dots(in, p); };
            return Values{{"velocity", code.curl_3d(psi, in["point"], in["h"])}};
        });
    add_curved(checks, "curl_3d", "psi(p) = (sin a·p, sin b·p, sin c·p)")
        .cases(8, any_vector_potential)
        .probe([](const Tasks& code, const Values& in) {
            const VectorPotential psi = [&](Vec3 p) { return sin(three_dots(in, p)); };
            return measure_flow(code.curl_3d, psi, in);
        });
}

void check_advect(Checks& checks) {
    const auto trip = [](double spin, Vec2 gust, Vec2 position, double t, double duration,
                         int steps) {
        return Values{{"spin", spin}, {"gust", gust},         {"position", position},
                      {"t", t},       {"duration", duration}, {"steps", steps}};
    };
    const auto add = [&](const char* name, double most_gust) -> Check& {
        return checks.add("advect", name)
            .cases(6,
                   [=](Random& any) {
                       const double spin = any.real(-1.5, 1.5);
                       const Vec2 gust = most_gust * any.vec2(-1, 1);
                       const Vec2 position = any.vec2(-2, 2);
                       const double t = any.real(0, 2);
                       const double duration = any.real(0.5, 1.5);
                       return trip(spin, gust, position, t, duration, any.integer(1, 4));
                   })
            .probe([](const Tasks& code, const Values& in) {
                const auto field = [&](Vec2 p, double t) {
                    return in["spin"].real() * Vec2{-p.y, p.x} + in["gust"].vec2() * t * t;
                };
                return Values{{"position", code.advect(field, in["position"], in["t"],
                                                       in["duration"], in["steps"])}};
            });
    };
    add("the steady field spin (-y, x)", 0)
        .example(trip(1, {0, 0}, {1, 0}, 0, 0.5, 1))
        .example(trip(1, {0, 0}, {1, 0}, 0, 1, 2));
    add("the changing field spin (-y, x) + gust t²", 2)
        .example(trip(0, {1, 0}, {0, 0}, 0, 1, 1))
        .example(trip(0, {1, 0}, {0, 0}, 1, 2, 2));
}

void check_ramp(Checks& checks) {
    Check& check = checks.add("ramp", "the curve and both flat parts");
    for (const double r : {0.5, 0.0, 1.0, 2.0, -0.5, -1.0, -2.0}) check.example({{"r", r}});
    check.cases(8,
                [](Random& any) {
                    return Values{{"r", any.real(-1.6, 1.6)}};
                })
        .within(1e-5, unit_scale)
        .calls(&Tasks::ramp, "ramp");
}

void check_ramped_potential(Checks& checks) {
    const auto near = [](double psi, Vec2 point, Obstacle disc) {
        return Values{{"psi", psi},
                      {"point", point},
                      {"centre", disc.centre},
                      {"radius", disc.radius},
                      {"reach", disc.reach},
                      {"level", disc.level}};
    };
    const auto add = [&](const char* name, double share, double least, double most) -> Check& {
        return checks.add("ramped_potential", name, share)
            .cases(6,
                   [=](Random& any) {
                       const Obstacle disc{any.vec2(-2, 2), any.real(1, 2), any.real(0.5, 1.5),
                                           any.real(-3, 3)};
                       const double gap = any.real(least, most) * disc.reach;
                       const Vec2 point = disc.centre + (disc.radius + gap) * any.direction2();
                       return near(any.real(-3, 3), point, disc);
                   })
            .within(loose)
            .probe([](const Tasks& code, const Values& in) {
                const Ramp straight = [](double r) { return glm::clamp(r, -1.0, 1.0); };
                const Obstacle disc{in["centre"], in["radius"], in["reach"], in["level"]};
                return Values{
                    {"potential", code.ramped_potential(in["psi"], in["point"], disc, straight)}};
            });
    };
    add("outside, with given_ramp(r) = r up to 1", 3, 0, 1.3)
        .example(near(8, {2, 0}, {{0, 0}, 1, 4, 0}))
        .example(near(8, {2, 0}, {{0, 0}, 1, 4, 4}))
        .example(near(8, {1, 0}, {{0, 0}, 1, 4, 4}))
        .example(near(8, {6, 0}, {{0, 0}, 1, 4, 4}));
    add("inside, with given_ramp(r) = r down to -1", 1, -0.6, -0.1)
        .example(near(8, {1, 0}, {{0, 0}, 2, 4, 0}))
        .example(near(8, {0, 0}, {{0, 0}, 2, 1, 0}));
}

Values walk(Vec2 wind, double spin, Vec2 point, double step_length, int steps) {
    return {{"wind", wind},
            {"spin", spin},
            {"point", point},
            {"step_length", step_length},
            {"steps", steps}};
}

void check_line_integral(Checks& checks) {
    const auto add = [&](const char* name, double share, double most_wind,
                         double most_spin) -> Check& {
        return checks.add("line_integral", name, share)
            .cases(6,
                   [=](Random& any) {
                       // The walks stay well away from where wind and spin cancel.
                       const Vec2 heading = any.direction2();
                       const Vec2 wind = heading * most_wind * any.real(0.3, 1);
                       const double spin = most_spin * any.real(0.3, 1);
                       const Vec2 bearing = any.direction2();
                       const Vec2 point = bearing * any.real(1, 2);
                       const double step_length = any.real(0.2, 0.5);
                       return walk(wind, spin, point, step_length, any.integer(1, 5));
                   })
            .probe([](const Tasks& code, const Values& in) {
                const auto texture = [](Vec2 p) { return p.x * p.x + p.y; };
                const auto field = [&](Vec2 p) {
                    return in["wind"].vec2() + in["spin"].real() * Vec2{-p.y, p.x};
                };
                return Values{{"mean", code.line_integral(texture, field, in["point"],
                                                          in["step_length"], in["steps"])}};
            });
    };
    add("the texture x² + y in a uniform wind", 2, 4, 0)
        .example(walk({1, 0}, 0, {2, 0}, 1, 1))
        .example(walk({2, 0}, 0, {2, 0}, 1, 2))
        .example(walk({1, 0}, 0, {2, 0}, 1, 0));
    add("the texture x² + y in the whirl spin (-y, x)", 2, 0, 3)
        .example(walk({0, 0}, 1, {1, 0}, 1, 2));
    add("the texture x² + y in still air", 1, 0, 0).example(walk({0, 0}, 0, {2, 1}, 1, 2));
}

}  // namespace
}  // namespace motes::curl_noise

void motes::define_checks(Checks& checks) {
    using namespace curl_noise;
    check_noise(checks);
    check_curl_2d(checks);
    check_curl_3d(checks);
    check_advect(checks);
    check_ramp(checks);
    check_ramped_potential(checks);
    check_line_integral(checks);
}
