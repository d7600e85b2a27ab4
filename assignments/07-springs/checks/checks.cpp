#include <fmt/core.h>

#include <algorithm>

#include "autograder/checks/task_checks.hpp"
#include "spring_kind.hpp"
#include "tasks.hpp"

namespace motes::springs {
namespace {

using Vectors = std::vector<Vec3>;

constexpr Vec3 zero{0, 0, 0};

Vec3 any_point_near(Random& any, Vec3 other, bool is_close) {
    const Vec3 direction = any.direction3();
    return other + direction * (is_close ? any.real(0.2, 0.4) : any.real(0.5, 4));
}

void check_simple_springs(Checks& checks) {
    const auto with_cases = [](const auto& spring) {
        spring.example({2, 0, 0}, zero, 10)
            .example({4, 6, 0}, {1, 2, 0}, 10)
            .example({1, 2, 3}, {1, 2, 3}, 10)
            .cases(8, [](Random& any) {
                const Vec3 other = any.vec3(-3, 3);
                return Inputs{any_point_near(any, other, false), other, any.real(1, 20)};
            });
    };
    with_cases(task(checks, &Tasks::anchored_spring, "force").check("Hooke's law"));
    with_cases(task(checks, &Tasks::zero_length_spring).check("both ends"));
}

auto any_spring(Random& any, double damping, bool is_close) {
    const Body second{any.vec3(-3, 3), any.vec3(-4, 4)};
    const Body first{any_point_near(any, second.position, is_close), any.vec3(-4, 4)};
    return Inputs{first, second, any.real(0.5, 4), any.real(1, 20), damping};
}

void check_damped_spring(Checks& checks) {
    const Body still{zero, zero};
    const auto spring = task(checks, &Tasks::damped_spring, "force");
    spring.check("stretch and squeeze", 2)
        .example({{3, 0, 0}, zero}, still, 2, 10, 0)
        .example({{0.5, 0, 0}, zero}, still, 2, 10, 0)
        .cases(6, any_spring, 0, false);
    spring.check("damping along the spring", 3)
        .example({{2, 0, 0}, {1, 0, 0}}, still, 2, 10, 3)
        .example({{2, 0, 0}, {0, 1, 0}}, still, 2, 10, 3)
        .example({{2, 0, 0}, {1, 0, 0}}, {zero, {1, 0, 0}}, 2, 10, 3)
        .example({{3, 0, 0}, {-5, 0, 0}}, still, 2, 10, 3)  // stretched, yet it pushes
        .cases(6, [](Random& any) { return any_spring(any, any.real(0.5, 4), false); });
    spring.check("ends close together")
        .example({{0.125, 0, 0}, zero}, still, 2, 10, 0)
        .example({{1, 2, 3}, {1, 0, 0}}, {{1, 2, 3}, zero}, 2, 10, 3)
        .cases(2, any_spring, 0, true);
}

auto any_masses(Random& any, bool is_close) {
    const Vec3 second = any.vec3(-2, 2);
    return Inputs{any_point_near(any, second, is_close), any.real(0.5, 5), second, any.real(0.5, 5),
                  any.real(0.5, 4)};
}

void check_pair_gravitation(Checks& checks) {
    const auto pair = task(checks, &Tasks::pair_gravitation, "force");
    pair.check("the inverse square law", 3)
        .example({2, 0, 0}, 1, zero, 1, 1)
        .example({2, 0, 0}, 3, zero, 4, 1)
        .cases(8, any_masses, false);
    pair.check("particles close together")
        .example({0.125, 0, 0}, 2, zero, 3, 1)
        .example({1, 2, 3}, 2, {1, 2, 3}, 3, 1)
        .cases(2, any_masses, true);
}

Vectors any_vectors(Random& any, int count, double most) {
    Vectors vectors(count);
    for (Vec3& vector : vectors) vector = any.vec3(-most, most);
    return vectors;
}

auto any_ledger(Random& any) {
    const int count = any.integer(2, 6);
    const Vectors forces = any_vectors(any, count, 5);
    std::vector<Interaction> interactions(any.integer(1, 8));
    for (Interaction& pair : interactions) {
        const int first = any.integer(0, count - 1);
        pair = {first, (first + any.integer(1, count - 1)) % count, any.vec3(-5, 5)};
    }
    return Inputs{forces, interactions};
}

bool keeps_the_total(const Vectors& after, const Vectors& before, const std::vector<Interaction>&) {
    Vec3 gained;
    for (std::size_t i = 0; i < before.size(); ++i) gained += after[i] - before[i];
    return length(gained) < 1e-2;
}

void check_accumulate_forces(Checks& checks) {
    const Vec3 down{0, -10, 0};
    task(checks, &Tasks::accumulate_forces, "forces")
        .check("equal and opposite")
        .example({zero, zero}, {{0, 1, {3, 0, 0}}})
        .example({zero, zero, zero}, {{0, 1, {3, 0, 0}}, {1, 2, {5, 0, 0}}})
        .example({down, down, down}, {{2, 0, {3, 0, 0}}})
        .example({zero, zero}, {{0, 1, {3, 0, 0}}, {0, 1, {0, 4, 0}}, {1, 0, {0, 0, 5}}})
        .example({down, down}, {})
        .cases(8, any_ledger)
        .obeys("interactions leave the total force, and so the momentum, unchanged",
               keeps_the_total);
}

/// a[i] = -k·x[i] + coupling·x[i + 1], where the first particle follows the last.
AccelerationField linear_field(double k, double coupling) {
    return [k, coupling](const Vectors& x) {
        Vectors accelerations(x.size());
        for (std::size_t i = 0; i < x.size(); ++i)
            accelerations[i] = -k * x[i] + coupling * x[(i + 1) % x.size()];
        return accelerations;
    };
}

auto system_case(const Vectors& x, const Vectors& v, double k, double coupling, double dt) {
    return Inputs{System{x, v, linear_field(k, coupling)(x)}, dt, k, coupling};
}

auto any_system(Random& any) {
    const Vectors positions = any_vectors(any, any.integer(2, 4), 3);
    const Vectors velocities = any_vectors(any, std::ssize(positions), 3);
    const double k = any.real(2, 6);
    const double coupling = any.real(0.5, 2);
    return system_case(positions, velocities, k, coupling, any.real(0.2, 0.5));
}

System stepped(const Tasks& code, const System& system, double dt, double k, double coupling) {
    return code.velocity_verlet(system, linear_field(k, coupling), dt);
}

/// The energy of one particle at every fifth step, as a share of its energy at the start.
auto energy_history(const Tasks& code, System system, double dt, double k, double coupling) {
    const auto energy = [&] {
        if (system.positions.empty() || system.velocities.empty()) return double{NAN};
        return k * dot(system.positions[0], system.positions[0]) +
               dot(system.velocities[0], system.velocities[0]);
    };
    const double at_first = energy();
    std::vector<double> shares;
    for (int step = 1; step <= 40; ++step) {
        system = stepped(code, system, dt, k, coupling);
        if (step % 5 == 0) shares.push_back(energy() / at_first);
    }
    return shares;
}

bool stays_near_one(const std::vector<double>& shares) {
    return std::all_of(shares.begin(), shares.end(),
                       [](double one) { return abs(one - 1) <= 0.1; });
}

void check_velocity_verlet(Checks& checks) {
    struct Rates {
        Vectors accelerations;
        Vectors velocities;
    };
    const auto single = system_case({{1, 0, 0}}, {{0, 2, 0}}, 4, 0, 0.5);
    const auto step = task(checks, &Tasks::velocity_verlet, stepped, "", "k, coupling");
    step.check("the new positions")
        .measures([](const System& next) { return next.positions; }, "positions")
        .example(single)
        .cases(4, any_system);
    step.check("the new velocities and accelerations", 2)
        .measures(
            [](const System& next) {
                return Rates{next.accelerations, next.velocities};
            },
            "accelerations, velocities")
        .example(single)
        .example(system_case({{1, 0, 0}, {0, 1, 0}}, {{0, 2, 0}, {0, 0, 2}}, 4, 1, 0.5))
        .cases(6, any_system);
    task(checks, &Tasks::velocity_verlet, energy_history, "energy", "k, coupling")
        .check("energy over forty steps")
        .within(1e-4)
        .obeys("an oscillator's energy stays bounded", stays_near_one)
        .example(system_case({{1, 0, 0}}, {zero}, 4, 0, 0.25))
        .cases(2, [](Random& any) {
            const Body start{any.direction3(), any.vec3(-2, 2)};
            return system_case({start.position}, {start.velocity}, 4, 0, any.real(0.15, 0.25));
        });
}

/// The path is p·t + q·t² + r·t³. Without the cube, every h would give the same velocity.
Body on_a_cubic(const Tasks& code, double t, double h, Vec3 p, Vec3 q, Vec3 r) {
    return code.scripted_body([=](double at) { return at * (p + at * (q + at * r)); }, t, h);
}

void check_scripted_body(Checks& checks) {
    task(checks, &Tasks::scripted_body, on_a_cubic, "", "p, q, r")
        .check("position and velocity")
        .within(5e-5)
        .example(1, 0.5, {3, 0, 0}, zero, zero)
        .example(1, 0.5, {3, 0, 0}, {0, 1, 0}, {0, 0, 1})
        .example(0, 0.5, {3, 0, 0}, {0, 1, 0}, {0, 0, 1})
        .cases(8, [](Random& any) {
            return Inputs{any.real(-1.5, 1.5), any.real(0.2, 0.6), any.vec3(-3, 3), any.vec3(-2, 2),
                          any.vec3(-1, 1)};
        });
}

struct Joins {
    std::vector<Vec2> pairs;
    std::vector<double> rest_lengths;
};

/// In one fixed order, so that every right answer gives the same lists.
Joins springs_of(SpringKind kind, const Cloth& cloth, int columns, int rows) {
    const auto is_before = [](Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.y < b.y; };
    Joins joins;
    for (const Spring& spring : cloth.springs) {
        if (kind_of(spring, columns, rows) != kind) continue;
        const Vec2 pair{std::min(spring.first, spring.second),
                        std::max(spring.first, spring.second)};
        const auto place =
            std::upper_bound(joins.pairs.begin(), joins.pairs.end(), pair, is_before);
        joins.rest_lengths.insert(joins.rest_lengths.begin() + (place - joins.pairs.begin()),
                                  spring.rest_length);
        joins.pairs.insert(place, pair);
    }
    return joins;
}

struct Tally {
    int strays;
    Vec2 first_stray;
    int springs;
};

Tally tally_of(const Cloth& cloth, int columns, int rows, double /*spacing*/) {
    const std::vector<Vec2> strays = springs_of(SpringKind::stray, cloth, columns, rows).pairs;
    return {int(strays.size()), strays.empty() ? Vec2{} : strays[0], int(cloth.springs.size())};
}

std::string name_a_stray(Tally tally, int columns, int rows, double /*spacing*/) {
    if (tally.strays == 0) return "";
    return fmt::format(
        "With {} columns and {} rows you join the indices ({}, {}), which are not partners. Look "
        "at what happens at the edges of the cloth.",
        columns, rows, tally.first_stray.x, tally.first_stray.y);
}

void check_cloth(Checks& checks) {
    const auto on_every_grid = [](const auto& check) {
        return check.example(2, 2, 1)
            .example(3, 2, 0.5)
            .example(2, 3, 0.5)
            .example(4, 1, 0.5)
            .example(1, 4, 0.5)
            .example(1, 1, 0.5)
            .example(7, 6, 0.25)
            .cases(3, [](Random& any) {
                return Inputs{any.integer(2, 7), any.integer(2, 6), any.real(0.1, 2)};
            });
    };
    const auto cloth = task(checks, &Tasks::build_cloth);
    on_every_grid(cloth.check("the particles"))
        .measures([](const Cloth& built) { return built.positions; }, "positions");
    const auto check_springs = [&](SpringKind kind, const std::string& name) {
        const auto of_kind = [kind](const Cloth& built, int columns, int rows, double) {
            return springs_of(kind, built, columns, rows);
        };
        on_every_grid(cloth.check("the " + name + " springs", 2))
            .measures(of_kind, fmt::format("{0} pairs, {0} rest lengths", name).c_str());
    };
    check_springs(SpringKind::stretch, "stretch");
    check_springs(SpringKind::shear, "shear");
    check_springs(SpringKind::bend, "bend");
    // First, a grid so wide that a spring which wraps round an edge cannot pass for another kind.
    on_every_grid(cloth.check("those springs and no others").example(5, 3, 1))
        .measures(tally_of, "stray springs, first stray, springs")
        .observes(name_a_stray);
}

}  // namespace
}  // namespace motes::springs

void motes::define_checks(Checks& checks) {
    using namespace springs;
    check_simple_springs(checks);
    check_damped_spring(checks);
    check_pair_gravitation(checks);
    check_accumulate_forces(checks);
    check_velocity_verlet(checks);
    check_scripted_body(checks);
    check_cloth(checks);
}
