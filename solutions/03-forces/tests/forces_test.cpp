#include <array>

#include "autograder/tests/reference.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::forces {
namespace {

constexpr double earth_g = 9.8;
constexpr Vec3 calm{0, 0, 0};

struct Motion {
    Vec3 position;
    Vec3 velocity;
};

/// By the midpoint method, in steps so short that its error is below the tests' tolerances.
template <class Field>
Motion after(double seconds, Motion now, const Field& acceleration_of) {
    constexpr int steps = 10'000;
    const double dt = seconds / steps;
    for (int i = 0; i < steps; ++i) {
        const Motion half{now.position + now.velocity * dt / 2,
                          now.velocity + acceleration_of(now) * dt / 2};
        now = {now.position + half.velocity * dt, now.velocity + acceleration_of(half) * dt};
    }
    return now;
}

/// Under weight and aerodynamic drag, for 2 kg and 0.1 m² in air of 1.2 kg/m³.
auto falling(const Tasks& code, double drag_coefficient) {
    return [&code, drag_coefficient](Motion now) {
        const std::array acting{
            code.weight(2, earth_g),
            code.aerodynamic_drag(now.velocity, calm, 1.2, drag_coefficient, 0.1)};
        return code.acceleration(acting, 2);
    };
}

double terminal_speed(double drag_coefficient) {
    return sqrt(earth_g / (1.2 * drag_coefficient * 0.1 / (2 * 2)));
}

}  // namespace

TEST_CASE("a throw with viscous drag follows its closed form") {
    const Reference<Tasks> code("03");
    constexpr double mass = 2;
    constexpr double k = 0.7;  // for each kilogram
    constexpr double t = 2.5;
    const Motion launch{{1, 2, 3}, {3, 5, -2}};
    const Motion end = after(t, launch, [&](Motion now) {
        const std::array acting{code->weight(mass, earth_g),
                                code->viscous_drag(now.velocity, k * mass)};
        return code->acceleration(acting, mass);
    });
    const Vec3 g{0, -earth_g, 0};
    CHECK(distance(end.position, launch.position + g * t / k +
                                     (launch.velocity - g / k) * (1 - exp(-k * t)) / k) < 1e-6);
}

TEST_CASE("a fall and a throw with aerodynamic drag follow their closed forms") {
    const Reference<Tasks> code("03");
    // Airfoil, bullet and flat plate: NASA Glenn, "Shape Effects on Drag".
    // Sphere and cube: Physics for Game Programmers, table 5-3.
    for (const double coefficient : {0.045, 0.295, 1.28, 0.47, 1.05}) {
        CAPTURE(coefficient);
        const double u = terminal_speed(coefficient);
        const auto field = falling(*code, coefficient);
        const Motion fallen = after(3, {}, field);
        CHECK(-fallen.velocity.y == Approx(u * tanh(earth_g * 3 / u)));
        CHECK(-fallen.position.y == Approx(u * u / earth_g * log(cosh(earth_g * 3 / u))));

        // Thrown up at u, it climbs for πu/4g and takes (u/g)·acosh √2 to come back.
        const Motion top = after(pi * u / (4 * earth_g), {{}, {0, u, 0}}, field);
        CHECK(top.velocity.y == Approx(0).margin(1e-5));
        CHECK(top.position.y == Approx(u * u / (2 * earth_g) * log(2)));
        const Motion back = after(u / earth_g * acosh(sqrt(2)), top, field);
        CHECK(back.position.y == Approx(0).margin(1e-4));
        CHECK(-back.velocity.y == Approx(u / sqrt(2)));
    }
}

TEST_CASE("drag takes energy, lift takes none, and both depend on relative motion alone") {
    const Reference<Tasks> code("03");
    Random any(1);
    for (int i = 0; i < 200; ++i) {
        const Vec3 u = any.vec3(-20, 20);
        const Vec3 wind = any.vec3(-20, 20);
        const Vec3 span = any.direction3();
        const Vec3 drag = code->aerodynamic_drag(u + wind, wind, 1.2, 0.5, 2);
        const Vec3 lift = code->lift(u + wind, wind, span, 1.2, 0.5, 2);
        REQUIRE(dot(code->viscous_drag(u, 0.5), u) < 0);
        REQUIRE(dot(drag, u) == Approx(-0.6 * pow(length(u), 3)));
        REQUIRE(dot(lift, u) == Approx(0).margin(1e-9));
        REQUIRE(dot(lift, span) == Approx(0).margin(1e-9));
        REQUIRE(distance(drag, code->aerodynamic_drag(u, calm, 1.2, 0.5, 2)) < 1e-9);
        REQUIRE(distance(lift, code->lift(u + 3 * span, calm, span, 1.2, 0.5, 2)) < 1e-9);
    }
}

TEST_CASE("a glider settles on a slope of lift to drag") {
    const Reference<Tasks> code("03");
    const Motion end = after(100, {{}, {9, 0, 0}}, [&](Motion now) {
        const std::array acting{code->weight(1, earth_g),
                                code->aerodynamic_drag(now.velocity, calm, 1.2, 0.1, 0.4),
                                code->lift(now.velocity, calm, {0, 0, 1}, 1.2, 0.8, 0.4)};
        return code->acceleration(acting, 1);
    });
    CHECK(end.velocity.x / -end.velocity.y == Approx(8));
}

TEST_CASE("a floating block displaces its own weight") {
    const Reference<Tasks> code("03");
    const double density = GENERATE(250.0, 500.0, 917.0);
    const Motion end = after(30, {{0, 1, 0}, {}}, [&](Motion now) {
        const std::array acting{code->weight(density * 3, earth_g),
                                code->buoyancy(-now.position.y, 2, 3, 1000, earth_g),
                                code->viscous_drag(now.velocity, density * 6)};
        return code->acceleration(acting, density * 3);
    });
    CHECK((1 - end.position.y) / 2 == Approx(density / 1000));
}

TEST_CASE("an orbit closes after the period of Kepler's third law") {
    const Reference<Tasks> code("03");
    const Vec3 centre{1, -2, 3};
    const Motion start{centre + Vec3{2, 0, 0}, {0, 1.5, 2.5}};
    constexpr double gm = 0.5 * 30;
    const double semi_major = 1 / (2.0 / 2 - dot(start.velocity, start.velocity) / gm);
    const Motion end = after(2 * pi * sqrt(pow(semi_major, 3) / gm), start, [&](Motion now) {
        return code->gravitation(now.position, 3, centre, 30, 0.5) / 3;
    });
    CHECK(distance(end.position, start.position) < 1e-4);
    CHECK(distance(end.velocity, start.velocity) < 1e-4);
}

TEST_CASE("a vortex has no divergence, and is fastest at its core's edge") {
    const Reference<Tasks> code("03");
    Random any(2);
    for (int i = 0; i < 100; ++i) {
        const Vec3 axis = any.direction3();
        const Vec3 centre = any.vec3(-2, 2);
        const Vec3 at = any.vec3(-4, 4);
        const auto wind = [&](Vec3 p) { return code->vortex_wind(p, centre, axis, 6, 1.5); };
        double divergence = 0;
        for (int j = 0; j < 3; ++j) {
            Vec3 nudge;
            nudge[j] = 1e-5;
            divergence += (wind(at + nudge)[j] - wind(at - nudge)[j]) / 2e-5;
        }
        REQUIRE(divergence == Approx(0).margin(1e-6));
        REQUIRE(distance(wind(at), wind(at + 5 * axis)) < 1e-9);
        REQUIRE(length(wind(at)) <= 6 * 1.5 / 2);
        const Vec3 edge = centre + 1.5 * normalize(cross(axis, at));
        REQUIRE(length(wind(edge)) == Approx(6 * 1.5 / 2));
    }
}

TEST_CASE("spin is rigid, and two turns make one") {
    const Reference<Tasks> code("03");
    CHECK(distance(code->spin({1, 0, 0}, Vec3{1, 1, 1} / sqrt(3), 2 * pi / 3), {0, 1, 0}) < 1e-12);
    Random any(3);
    for (int i = 0; i < 100; ++i) {
        const Vec3 omega = any.vec3(-5, 5);
        const Vec3 a = any.vec3(-2, 2);
        const Vec3 b = any.vec3(-2, 2);
        const auto turned = [&](Vec3 arm, double dt) { return code->spin(arm, omega, dt); };
        REQUIRE(dot(turned(a, 0.7), turned(b, 0.7)) == Approx(dot(a, b)).margin(1e-12));
        REQUIRE(distance(turned(turned(a, 0.3), 0.4), turned(a, 0.7)) < 1e-12);
    }
}

TEST_CASE("a source's population settles at rate times lifetime, whatever the step") {
    const Reference<Tasks> code("03");
    const double dt = GENERATE(1.0 / 1024, 1.0 / 64, 0.5);
    std::vector<Particle> particles;
    double owed = 0;
    int born = 0;
    for (int step = 0; step < 8 / dt; ++step) {
        for (Particle& particle : particles) particle.life -= dt;
        code->retire(particles);
        const Births births = code->emit(owed, 37, dt);
        particles.resize(particles.size() + births.count, {.life = 2});
        owed = births.owed;
        born += births.count;
    }
    CHECK(born == 37 * 8);
    CHECK(particles.size() == 37 * 2);
}

}  // namespace motes::forces
