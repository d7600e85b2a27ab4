#include <algorithm>

#include "assignments/07-springs/scenes/tableau.hpp"
#include "autograder/tests/reference.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "spring_kind.hpp"
#include "tasks.hpp"

namespace motes::springs {
namespace {

const Tasks& code() {
    static const Reference<Tasks> reference("07");
    return *reference;
}

using PairForce = std::function<Vec3(const std::vector<Vec3>& x, int i, int j)>;

AccelerationField all_pairs(const std::vector<double>& masses, const PairForce& force) {
    return [masses, force](const std::vector<Vec3>& x) {
        std::vector<Interaction> pairs;
        for (int i = 0; i < static_cast<int>(x.size()); ++i) {
            for (int j = 0; j < i; ++j) pairs.push_back({i, j, force(x, i, j)});
        }
        std::vector<Vec3> totals = code().accumulate_forces(std::vector<Vec3>(x.size()), pairs);
        for (std::size_t i = 0; i < x.size(); ++i) totals[i] /= masses[i];
        return totals;
    };
}

System run(System system, const AccelerationField& field, double dt, int steps) {
    system.accelerations = field(system.positions);
    for (int i = 0; i < steps; ++i) system = code().velocity_verlet(system, field, dt);
    return system;
}

/// Phase vectors (x, v) of an oscillator with ω = 1 that starts from (1, 0), so that θ is dt.
std::vector<Vec2> swing(const Tableau* tableau, double theta, int steps) {
    const auto pull = [](double x) { return code().anchored_spring({x, 0, 0}, {}, 1).x; };
    const auto field = [&](const std::vector<Vec3>& x) {
        return std::vector{Vec3{pull(x[0].x), 0, 0}};
    };
    std::vector<Vec2> phases{{1, 0}};
    for (int i = 0; i < steps; ++i) {
        const Vec2 now = phases.back();
        if (tableau != nullptr) {
            phases.push_back(tableau->advance(now, pull, theta));
        } else {
            const System next = run({{{now.x, 0, 0}}, {{now.y, 0, 0}}}, field, theta, 1);
            phases.emplace_back(next.positions[0].x, next.velocities[0].x);
        }
    }
    return phases;
}
constexpr const Tableau* by_verlet = nullptr;

// Chenciner and Montgomery, Annals of Mathematics 152 (2000), 881-901, figure 1, with values
// computed by Simó.
TEST_CASE("the figure of eight closes after its published period") {
    const System start{{{0.97000436, -0.24308753, 0}, {-0.97000436, 0.24308753, 0}, {0, 0, 0}},
                       {{0.466203685, 0.43236573, 0},
                        {0.466203685, 0.43236573, 0},
                        {-0.93240737, -0.86473146, 0}}};
    constexpr double period = 6.32591398;
    // Only G·m matters to the orbit, and unit masses would hide a fault in the handling of mass.
    const double mass = GENERATE(1.0, 4.0);
    const AccelerationField field =
        all_pairs({mass, mass, mass}, [mass](const std::vector<Vec3>& x, int i, int j) {
            return code().pair_gravitation(x[i], mass, x[j], mass, 1 / mass);
        });
    const auto gap = [&](const System& end) {
        double worst = 0;
        for (int i = 0; i < 3; ++i) {
            worst = std::max({worst, distance(end.positions[i], start.positions[i]),
                              distance(end.velocities[i], start.velocities[i])});
        }
        return worst;
    };
    const System end = run(start, field, period / 8000, 8000);
    CHECK(gap(end) < 5e-6);
    CHECK(gap(run(start, field, period / 500, 500)) / gap(run(start, field, period / 1000, 1000)) ==
          Approx(4).epsilon(0.02));

    double energy = 0;
    for (int i = 0; i < 3; ++i) {
        energy += dot(end.velocities[i], end.velocities[i]) / 2 -
                  1 / distance(end.positions[i], end.positions[(i + 1) % 3]);
    }
    CHECK(energy == Approx(-1.28714199).margin(2e-8).epsilon(0));
}

TEST_CASE("interactions keep momentum and angular momentum, however long the step") {
    Random any(GENERATE(1, 2, 3, 4, 5));
    System start;
    std::vector<double> masses;
    for (int i = 0; i < 6; ++i) {
        start.positions.push_back(any.vec3(-3, 3));
        start.velocities.push_back(any.vec3(-1, 1));
        masses.push_back(any.real(0.5, 4));
    }
    const AccelerationField field =
        all_pairs(masses, [&](const std::vector<Vec3>& x, int i, int j) {
            return code().pair_gravitation(x[i], masses[i], x[j], masses[j], 0.5) +
                   code().zero_length_spring(x[i], x[j], 0.3).on_first +
                   code().damped_spring({x[i]}, {x[j]}, 4, 1, 0);
        });
    const System end = run(start, field, 0.1, 200);
    Vec3 gained;
    Vec3 spin_gained;
    for (int i = 0; i < 6; ++i) {
        gained += masses[i] * (end.velocities[i] - start.velocities[i]);
        spin_gained += masses[i] * (cross(end.positions[i], end.velocities[i]) -
                                    cross(start.positions[i], start.velocities[i]));
    }
    CHECK(distance(end.velocities[0], start.velocities[0]) > 0.1);
    CHECK(length(gained) < 1e-10);
    CHECK(length(spin_gained) < 1e-9);
}

TEST_CASE("each force is the downhill slope of its energy") {
    Random any(7);
    for (int i = 0; i < 50; ++i) {
        const Vec3 other = any.vec3(-3, 3);
        const Vec3 way = any.direction3();
        const Vec3 x = other + 2 * any.direction3() + any.vec3(-0.8, 0.8);
        const auto downhill = [&](double (*energy)(double gap)) {
            const double rise =
                energy(distance(x + 1e-5 * way, other)) - energy(distance(x - 1e-5 * way, other));
            return Approx(-rise / 2e-5).margin(1e-6);
        };
        const auto hooke = downhill([](double gap) { return 3 * gap * gap / 2; });
        CHECK(dot(code().anchored_spring(x, other, 3), way) == hooke);
        CHECK(dot(code().zero_length_spring(x, other, 3).on_first, way) == hooke);
        CHECK(dot(code().zero_length_spring(other, x, 3).on_second, way) == hooke);
        CHECK(dot(code().damped_spring({x}, {other}, 2, 3, 1), way) ==
              downhill([](double gap) { return 3 * (gap - 2) * (gap - 2) / 2; }));
        CHECK(dot(code().pair_gravitation(x, 2, other, 3, 5), way) ==
              downhill([](double gap) { return -30 / gap; }));
    }
}

TEST_CASE("damping takes energy from stretching, and none from rigid motion") {
    Random any(11);
    for (int i = 0; i < 50; ++i) {
        Body first{any.vec3(-3, 3), any.vec3(-3, 3)};
        Body second{any.vec3(-3, 3), any.vec3(-3, 3)};
        CHECK(dot(code().damped_spring(first, second, 1, 0, 2), first.velocity - second.velocity) <
              0);
        first.velocity = second.velocity + cross(any.vec3(-3, 3), first.position - second.position);
        CHECK(length(code().damped_spring(first, second, 1, 0, 2)) < 1e-12);
    }
}

TEST_CASE("each step multiplies the energy by the lecture's factor") {
    const double theta = GENERATE(0.3, 0.9);
    const auto energy = [theta](const Tableau& tableau) {
        return pow(length(swing(&tableau, theta, 100).back()), 2);
    };
    CHECK(energy(tableaux::explicit_euler) == Approx(pow(1 + theta * theta, 100)));
    CHECK(energy(tableaux::midpoint) == Approx(pow(1 + pow(theta, 4) / 4, 100)));
    CHECK(energy(tableaux::rk4) == Approx(pow(1 - pow(theta, 6) / 72 + pow(theta, 8) / 576, 100)));
}

TEST_CASE("Verlet and semi-implicit Euler stay on their ellipses") {
    const double theta = GENERATE(0.3, 0.9, 1.9);
    double worst = 0;
    const double squash = 1 - theta * theta / 4;
    for (const Vec2& z : swing(by_verlet, theta, 2000))
        worst = std::max(worst, abs(squash * z.x * z.x + z.y * z.y - squash));
    for (const Vec2& z : swing(&tableaux::semi_implicit_euler, theta, 2000))
        worst = std::max(worst, abs(dot(z, z) - theta * z.x * z.y - 1));
    CHECK(worst < 1e-10);
}

TEST_CASE("the stability limit is dt = 2/ω") {
    for (const Tableau* method : {by_verlet, &tableaux::semi_implicit_euler}) {
        CHECK(length(swing(method, 1.999, 1000).back()) < 50);
        CHECK(length(swing(method, 2.001, 1000).back()) > 1e20);
    }
}

TEST_CASE("a scripted velocity is the path's derivative, to second order") {
    const Path helix = [](double t) { return Vec3{cos(t), sin(t), 2 * t}; };
    const auto error = [&](double h) {
        return distance(code().scripted_body(helix, 1, h).velocity, Vec3{-sin(1), cos(1), 2});
    };
    CHECK(code().scripted_body(helix, 1, 0.1).position == helix(1));
    CHECK(error(0.01) == Approx(0.01 * 0.01 / 6).epsilon(1e-3));
    CHECK(error(0.02) / error(0.01) == Approx(4).epsilon(1e-3));
}

TEST_CASE("a cloth has the right number of each spring, all at rest") {
    const int columns = GENERATE(2, 3, 8);
    const int rows = GENERATE(2, 5);
    const Cloth cloth = code().build_cloth(columns, rows, 0.3);
    std::vector<int> counts(4);
    for (const Spring& spring : cloth.springs) {
        ++counts[static_cast<int>(kind_of(spring, columns, rows))];
        CHECK(distance(cloth.positions.at(spring.first), cloth.positions.at(spring.second)) ==
              Approx(spring.rest_length));
    }
    CHECK(counts == std::vector{(columns - 1) * rows + columns * (rows - 1),
                                2 * (columns - 1) * (rows - 1),
                                (columns - 2) * rows + columns * (rows - 2), 0});
}

}  // namespace
}  // namespace motes::springs
