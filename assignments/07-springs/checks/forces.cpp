#include "checks.hpp"

namespace motes::springs {
namespace {

constexpr Vec3 zero{0, 0, 0};

struct Gap {
    double least;
    double most;
};
constexpr Gap ordinary{0.5, 4};
constexpr Gap narrow{0.2, 0.4};

Vec3 any_point_near(Random& any, Vec3 other, Gap gap = ordinary) {
    const Vec3 direction = any.direction3();
    return other + direction * any.real(gap.least, gap.most);
}

void check_anchored_spring(Checks& checks) {
    const auto tie = [](Vec3 position, Vec3 anchor, double k) {
        return Values{{"position", position}, {"anchor", anchor}, {"k", k}};
    };
    checks.add("anchored_spring", "Hooke's law")
        .example(tie({2, 0, 0}, zero, 10))
        .example(tie({4, 6, 0}, {1, 2, 0}, 10))
        .example(tie({1, 2, 3}, {1, 2, 3}, 10))
        .cases(8,
               [tie](Random& any) {
                   const Vec3 anchor = any.vec3(-3, 3);
                   const Vec3 position = any_point_near(any, anchor);
                   return tie(position, anchor, any.real(1, 20));
               })
        .calls(&Tasks::anchored_spring, "force");
}

void check_zero_length_spring(Checks& checks) {
    const auto ends = [](Vec3 first, Vec3 second, double k) {
        return Values{{"first", first}, {"second", second}, {"k", k}};
    };
    checks.add("zero_length_spring", "both ends")
        .example(ends({2, 0, 0}, zero, 10))
        .example(ends({4, 6, 0}, {1, 2, 0}, 10))
        .example(ends({1, 2, 3}, {1, 2, 3}, 10))
        .cases(8,
               [ends](Random& any) {
                   const Vec3 second = any.vec3(-3, 3);
                   const Vec3 first = any_point_near(any, second);
                   return ends(first, second, any.real(1, 20));
               })
        .probe([](const Tasks& code, const Values& in) {
            const ForcePair forces = code.zero_length_spring(in["first"], in["second"], in["k"]);
            return Values{{"on_first", forces.on_first}, {"on_second", forces.on_second}};
        });
}

Values spring_case(Body first, Body second, double rest_length, double k, double damping) {
    return {{"first.position", first.position},
            {"first.velocity", first.velocity},
            {"second.position", second.position},
            {"second.velocity", second.velocity},
            {"rest_length", rest_length},
            {"k", k},
            {"damping", damping}};
}

Values any_spring(Random& any, double damping, Gap gap = ordinary) {
    const Body second{any.vec3(-3, 3), any.vec3(-4, 4)};
    const Body first{any_point_near(any, second.position, gap), any.vec3(-4, 4)};
    const double rest_length = any.real(0.5, 4);
    return spring_case(first, second, rest_length, any.real(1, 20), damping);
}

void check_damped_spring(Checks& checks) {
    const auto force = [](const Tasks& code, const Values& in) {
        return Values{{"force", code.damped_spring({in["first.position"], in["first.velocity"]},
                                                   {in["second.position"], in["second.velocity"]},
                                                   in["rest_length"], in["k"], in["damping"])}};
    };
    const Body still{zero, zero};
    checks.add("damped_spring", "stretch and squeeze", 2)
        .example(spring_case({{3, 0, 0}, zero}, still, 2, 10, 0))
        .example(spring_case({{0.5, 0, 0}, zero}, still, 2, 10, 0))
        .cases(6, [](Random& any) { return any_spring(any, 0); })
        .probe(force);
    checks.add("damped_spring", "damping along the spring", 3)
        .example(spring_case({{2, 0, 0}, {1, 0, 0}}, still, 2, 10, 3))
        .example(spring_case({{2, 0, 0}, {0, 1, 0}}, still, 2, 10, 3))
        .example(spring_case({{2, 0, 0}, {1, 0, 0}}, {zero, {1, 0, 0}}, 2, 10, 3))
        .example(spring_case({{3, 0, 0}, {-5, 0, 0}}, still, 2, 10, 3))  // stretched, yet it pushes
        .cases(6, [](Random& any) { return any_spring(any, any.real(0.5, 4)); })
        .probe(force);
    checks.add("damped_spring", "ends close together")
        .example(spring_case({{0.125, 0, 0}, zero}, still, 2, 10, 0))
        .example(spring_case({{1, 2, 3}, {1, 0, 0}}, {{1, 2, 3}, zero}, 2, 10, 3))
        .cases(2, [](Random& any) { return any_spring(any, 0, narrow); })
        .probe(force);
}

void check_pair_gravitation(Checks& checks) {
    const auto pair = [](Vec3 first, double first_mass, Vec3 second, double second_mass, double g) {
        return Values{{"first", first},
                      {"first_mass", first_mass},
                      {"second", second},
                      {"second_mass", second_mass},
                      {"big_g", g}};
    };
    const auto any_pair = [pair](Gap gap) {
        return [pair, gap](Random& any) {
            const Vec3 second = any.vec3(-2, 2);
            const Vec3 first = any_point_near(any, second, gap);
            const Vec2 masses = any.vec2(0.5, 5);
            return pair(first, masses.x, second, masses.y, any.real(0.5, 4));
        };
    };
    checks.add("pair_gravitation", "the inverse square law", 3)
        .example(pair({2, 0, 0}, 1, zero, 1, 1))
        .example(pair({2, 0, 0}, 3, zero, 4, 1))
        .cases(8, any_pair(ordinary))
        .calls(&Tasks::pair_gravitation, "force");
    checks.add("pair_gravitation", "particles close together")
        .example(pair({0.125, 0, 0}, 2, zero, 3, 1))
        .example(pair({1, 2, 3}, 2, {1, 2, 3}, 3, 1))
        .cases(2, any_pair(narrow))
        .calls(&Tasks::pair_gravitation, "force");
}

/// The interactions are given as three lists, with one entry for each.
Values ledger(const std::vector<Vec3>& forces, const std::vector<Interaction>& interactions) {
    std::vector<int> first;
    std::vector<int> second;
    std::vector<Vec3> on_first;
    for (const Interaction& pair : interactions) {
        first.push_back(pair.first);
        second.push_back(pair.second);
        on_first.push_back(pair.on_first);
    }
    return {{"forces", forces}, {"first", first}, {"second", second}, {"on_first", on_first}};
}

Values any_ledger(Random& any) {
    const int count = any.integer(2, 6);
    std::vector<Vec3> forces(count);
    for (Vec3& force : forces) force = any.vec3(-5, 5);
    std::vector<Interaction> interactions(any.integer(1, 8));
    for (Interaction& pair : interactions) {
        const int first = any.integer(0, count - 1);
        pair = {first, (first + any.integer(1, count - 1)) % count, any.vec3(-5, 5)};
    }
    return ledger(forces, interactions);
}

Vec3 total_of(const std::vector<Vec3>& forces) {
    Vec3 total;
    for (const Vec3& force : forces) total += force;
    return total;
}

void check_accumulate_forces(Checks& checks) {
    const Vec3 down{0, -10, 0};
    checks.add("accumulate_forces", "equal and opposite")
        .example(ledger({zero, zero}, {{0, 1, {3, 0, 0}}}))
        .example(ledger({zero, zero, zero}, {{0, 1, {3, 0, 0}}, {1, 2, {5, 0, 0}}}))
        .example(ledger({down, down, down}, {{2, 0, {3, 0, 0}}}))
        .example(ledger({zero, zero}, {{0, 1, {3, 0, 0}}, {0, 1, {0, 4, 0}}, {1, 0, {0, 0, 5}}}))
        .example(ledger({down, down}, {}))
        .cases(8, any_ledger)
        .probe([](const Tasks& code, const Values& in) {
            std::vector<Interaction> interactions(in["first"].size());
            for (std::size_t i = 0; i < interactions.size(); ++i) {
                interactions[i] = {in["first"].item<int>(i), in["second"].item<int>(i),
                                   in["on_first"].item<Vec3>(i)};
            }
            return Values{{"forces", code.accumulate_forces(in["forces"], interactions)}};
        })
        .obeys("interactions leave the total force, and so the momentum, unchanged",
               [](const Values& in, const Values& out) {
                   return distance(total_of(in["forces"]), total_of(out["forces"])) < 1e-2;
               });
}

}  // namespace

void check_forces(Checks& checks) {
    check_anchored_spring(checks);
    check_zero_length_spring(checks);
    check_damped_spring(checks);
    check_pair_gravitation(checks);
    check_accumulate_forces(checks);
}

}  // namespace motes::springs
