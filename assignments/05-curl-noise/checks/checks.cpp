#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::curl_noise {
namespace {

// A difference of two samples magnifies their rounding, and so does a walk of several steps.
constexpr double loose = 1e-4;

void check_noise(Checks& checks) {
    const auto noise = task(checks, &Tasks::perlin_noise, "noise").within(loose, 1);
    noise.check("positive coordinates", 2)
        .example({0.25, 0, 0})
        .example({0.5, 0.5, 0.5})
        .example({1, 2, 3})
        .example({3.14, 42, 7})
        .example({255.5, 256.25, 300.75})
        .cases(12, [](Random& any) { return Inputs{any.vec3(0, 12)}; });
    noise.check("negative coordinates too")
        .example({-0.25, 0, 0})
        .example({-1, -2, -3})
        .example({-4.2, 10, 6})
        .example({1.25, -3.75, 0.37})
        .cases(12, [](Random& any) { return Inputs{any.vec3(-12, 12)}; });
}

template <class Vec>
struct Flow {
    Vec velocity;
    double divergence = 0;
};

/// Differences over the same `h` commute just as derivatives do, so for a curl the divergence is
/// zero to within rounding.
template <class Vec, class Psi>
Flow<Vec> flow_of(Vec (*curl)(const Psi&, Vec, double), const Psi& psi, Vec point, double h) {
    Flow<Vec> flow{curl(psi, point, h)};
    for (int axis = 0; axis < Vec::length(); ++axis) {
        Vec step;
        step[axis] = h;
        const Vec change = curl(psi, point + step, h) - curl(psi, point - step, h);
        flow.divergence += change[axis] / (2 * h);
    }
    return flow;
}

constexpr const char* no_divergence = "the divergence, by central differences over h, is zero";

auto any_potential(Random& any, double least) {
    const Vec2 rates = any.vec2(least, 3);
    return Inputs{any.vec2(-2, 2), any.real(0.15, 0.45), rates.x, rates.y};
}

void check_curl_2d(Checks& checks) {
    const auto flat = [](const Tasks& code, Vec2 point, double h, double a, double b) {
        return code.curl_2d([=](Vec2 p) { return a * p.x + b * p.y; }, point, h);
    };
    const auto wavy = [](const Tasks& code, Vec2 point, double h, double a, double b) {
        const Potential psi = [=](Vec2 p) { return sin(a * p.x) * sin(b * p.y); };
        return flow_of(code.curl_2d, psi, point, h);
    };
    task(checks, &Tasks::curl_2d, flat, "velocity", "a, b")
        .check("psi = a x + b y")
        .example({0, 0}, 0.25, 3, 4)
        .cases(5, any_potential, -3)
        .within(loose);
    task(checks, &Tasks::curl_2d, wavy, "velocity, divergence", "a, b")
        .check("psi = sin(a x) sin(b y)")
        .example({1, 0.5}, 0.25, 1, 1)
        .cases(8, any_potential, 1)
        .within(loose)
        .obeys(no_divergence, [](Flow<Vec2> flow) { return abs(flow.divergence) < 1e-3; });
}

auto any_vector_potential(Random& any) {
    const Vec3 rates[] = {any.vec3(-2, 2), any.vec3(-2, 2), any.vec3(-2, 2)};
    return Inputs{any.vec3(-1, 1), any.real(0.15, 0.45), rates[0], rates[1], rates[2]};
}

void check_curl_3d(Checks& checks) {
    const auto flat = [](const Tasks& code, Vec3 point, double h, Vec3 a, Vec3 b, Vec3 c) {
        const auto psi = [=](Vec3 p) { return Vec3{dot(a, p), dot(b, p), dot(c, p)}; };
        return code.curl_3d(psi, point, h);
    };
    const auto wavy = [](const Tasks& code, Vec3 point, double h, Vec3 a, Vec3 b, Vec3 c) {
        const VectorPotential psi = [=](Vec3 p) {
            return sin(Vec3{dot(a, p), dot(b, p), dot(c, p)});
        };
        return flow_of(code.curl_3d, psi, point, h);
    };
    task(checks, &Tasks::curl_3d, flat, "velocity", "a, b, c")
        .check("psi(p) = (a·p, b·p, c·p)")
        .example({0, 0, 0}, 0.25, {0, 0, 2}, {3, 0, 0}, {0, 1, 0})
        .cases(5, any_vector_potential)
        .within(loose);
    task(checks, &Tasks::curl_3d, wavy, "velocity, divergence", "a, b, c")
        .check("psi(p) = (sin a·p, sin b·p, sin c·p)")
        .cases(8, any_vector_potential)
        .within(loose)
        .obeys(no_divergence, [](Flow<Vec3> flow) { return abs(flow.divergence) < 1e-3; });
}

Vec2 carried(const Tasks& code, Vec2 position, double t, double duration, int steps, double spin,
             Vec2 gust) {
    const auto field = [=](Vec2 p, double now) {
        return spin * Vec2{-p.y, p.x} + gust * now * now;
    };
    return code.advect(field, position, t, duration, steps);
}

auto any_trip(Random& any, double most_gust) {
    const double spin = any.real(-1.5, 1.5);
    const Vec2 gust = most_gust * any.vec2(-1, 1);
    return Inputs{any.vec2(-2, 2),   any.real(0, 2), any.real(0.5, 1.5),
                  any.integer(1, 4), spin,           gust};
}

void check_advect(Checks& checks) {
    const auto trip = task(checks, &Tasks::advect, carried, "position", "spin, gust");
    trip.check("the steady field spin (-y, x)")
        .example({1, 0}, 0, 0.5, 1, 1, {0, 0})
        .example({1, 0}, 0, 1, 2, 1, {0, 0})
        .cases(6, any_trip, 0);
    trip.check("the changing field spin (-y, x) + gust t²")
        .example({0, 0}, 0, 1, 1, 0, {1, 0})
        .example({0, 0}, 1, 2, 2, 0, {1, 0})
        .cases(6, any_trip, 2);
}

void check_ramp(Checks& checks) {
    const auto ramp = task(checks, &Tasks::ramp, "ramp").check("the curve and both flat parts");
    for (const double r : {0.5, 0.0, 1.0, 2.0, -0.5, -1.0, -2.0}) ramp.example(r);
    ramp.cases(8, [](Random& any) { return Inputs{any.real(-1.6, 1.6)}; }).within(1e-5, 1);
}

double with_straight_ramp(const Tasks& code, double psi, Vec2 point, Obstacle disc) {
    return code.ramped_potential(psi, point, disc, [](double r) { return fmax(-1, fmin(r, 1)); });
}

/// The point is from `least` to `most` reaches outside the obstacle.
auto any_obstacle(Random& any, double least, double most) {
    const Obstacle disc{any.vec2(-2, 2), any.real(1, 2), any.real(0.5, 1.5), any.real(-3, 3)};
    const double gap = any.real(least, most) * disc.reach;
    const Vec2 point = disc.centre + (disc.radius + gap) * any.direction2();
    return Inputs{any.real(-3, 3), point, disc};
}

void check_ramped_potential(Checks& checks) {
    const auto near =
        task(checks, &Tasks::ramped_potential, with_straight_ramp, "potential").within(loose);
    near.check("outside, with given_ramp(r) = r up to 1", 3)
        .example(8, {2, 0}, {{0, 0}, 1, 4, 0})
        .example(8, {2, 0}, {{0, 0}, 1, 4, 4})
        .example(8, {1, 0}, {{0, 0}, 1, 4, 4})
        .example(8, {6, 0}, {{0, 0}, 1, 4, 4})
        .cases(6, any_obstacle, 0, 1.3);
    near.check("inside, with given_ramp(r) = r down to -1")
        .example(8, {1, 0}, {{0, 0}, 2, 4, 0})
        .example(8, {0, 0}, {{0, 0}, 2, 1, 0})
        .cases(6, any_obstacle, -0.6, -0.1);
}

double smeared(const Tasks& code, Vec2 point, double step_length, int steps, Vec2 wind,
               double spin) {
    const auto texture = [](Vec2 p) { return p.x * p.x + p.y; };
    const auto field = [=](Vec2 p) { return wind + spin * Vec2{-p.y, p.x}; };
    return code.line_integral(texture, field, point, step_length, steps);
}

auto any_walk(Random& any, double most_wind, double most_spin) {
    // The walks stay well away from where wind and spin cancel.
    const Vec2 heading = any.direction2();
    const Vec2 wind = heading * most_wind * any.real(0.3, 1);
    const double spin = most_spin * any.real(0.3, 1);
    const Vec2 bearing = any.direction2();
    return Inputs{bearing * any.real(1, 2), any.real(0.2, 0.5), any.integer(1, 5), wind, spin};
}

void check_line_integral(Checks& checks) {
    const auto walk = task(checks, &Tasks::line_integral, smeared, "mean", "wind, spin");
    walk.check("the texture x² + y in a uniform wind", 2)
        .example({2, 0}, 1, 1, {1, 0}, 0)
        .example({2, 0}, 1, 2, {2, 0}, 0)
        .example({2, 0}, 1, 0, {1, 0}, 0)
        .cases(6, any_walk, 4, 0);
    walk.check("the texture x² + y in the whirl spin (-y, x)", 2)
        .example({1, 0}, 1, 2, {0, 0}, 1)
        .cases(6, any_walk, 0, 3);
    walk.check("the texture x² + y in still air")
        .example({2, 1}, 1, 2, {0, 0}, 0)
        .cases(6, any_walk, 0, 0);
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
