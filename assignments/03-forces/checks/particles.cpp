#include <algorithm>

#include "groups.hpp"

namespace motes::forces {
namespace {

Values turned_arm(const Tasks& code, const Values& in) {
    const Vec3 arm = code.spin(in["arm"], in["angular_velocity"], in["dt"]);
    return {{"arm", round(arm * 1e12) / 1e12}};  // so that a quarter turn shows 0, not 6e-17
}

void check_spin(Checks& checks) {
    const auto turn = [](Vec3 arm, Vec3 angular_velocity, double dt) {
        return Values{{"arm", arm}, {"angular_velocity", angular_velocity}, {"dt", dt}};
    };
    const auto any_turn = [turn](Random& any, double slant) {
        const Vec3 axis = any.direction3();
        const Vec3 across = normalize(cross(axis, any.direction3()));
        const Vec3 arm = across * any.real(0.5, 3) + axis * slant;
        const double rate = any.real(1, 6);
        return turn(arm, axis * rate, any.real(0.1, 0.8));
    };
    const auto stretch = [](const Values& in, const Values& out) {
        const double ratio = length(out["arm"].vec3()) / length(in["arm"].vec3());
        return std::string(
            abs(ratio - 1) < 1e-3 ? "" : "A turn keeps the arm's length; yours does not.");
    };
    checks.add("spin", "an arm at right angles to the axis", 2)
        .example(turn({1, 0, 0}, {0, 0, pi}, 0.5))
        .example(turn({2, 0, 0}, {0, 0, pi}, 0.5))
        .example(turn({1, 0, 0}, {0, 0, pi}, 2.25))
        .cases(6, [any_turn](Random& any) { return any_turn(any, 0); })
        .observes(stretch)
        .probe(turned_arm);
    checks.add("spin", "an arm at any angle", 3)
        .example(turn({1, 0, 1}, {0, 0, pi}, 0.5))
        .example(turn({0, 0, 2}, {0, 0, pi}, 0.5))
        .cases(6, [any_turn](Random& any) { return any_turn(any, any.real(-2, 2)); })
        .observes(stretch)
        .probe(turned_arm);
    // Some cases do turn, so that always returning the arm earns nothing.
    checks.add("spin", "a body that is not turning")
        .example(turn({1, 2, 3}, {0, 0, 0}, 0.5))
        .example(turn({0, 1, 0}, {pi, 0, 0}, 0.5))
        .cases(4,
               [turn, any_turn](Random& any) {
                   return any.integer(0, 1) == 0 ? any_turn(any, 0)
                                                 : turn(any.vec3(-3, 3), {}, 0.5);
               })
        .probe(turned_arm);
}

void check_emit(Checks& checks) {
    const auto source = [](double owed, double rate, double dt) {
        return Values{{"owed", owed}, {"rate", rate}, {"dt", dt}};
    };
    checks.add("emit", "count and fraction")
        .example(source(0, 13, 0.25))
        .example(source(0, 3, 0.25))
        .example(source(0.75, 3, 0.25))
        .example(source(0.5, 6, 0.25))  // exactly due, in numbers that binary holds exactly
        .example(source(0.5, 0, 0.25))
        .example(source(0, 1001, 0.25))  // more than any drawn case, so no cap is a surprise
        .cases(8,
               [source](Random& any) {
                   // Well clear of a whole number, where rounding could go either way.
                   const double fraction = any.real(0.1, 0.9);
                   const double due = any.integer(0, 12) + fraction;
                   const double owed = any.real(0, 0.9) * fmin(due, 1);
                   const double dt = any.real(0.01, 0.1);
                   return source(owed, (due - owed) / dt, dt);
               })
        .within(1e-4, [](const Values&) { return 1.0; })
        .probe([](const Tasks& code, const Values& in) {
            const Births births = code.emit(in["owed"], in["rate"], in["dt"]);
            return Values{{"count", births.count}, {"owed", births.owed}};
        });
}

/// Each particle's other fields tell its place in the list, so that a mix-up of two shows.
Particle numbered(int number, double life) {
    return {{number, 1, 2}, {3, number, 4}, 0.5 + number, life};
}

Values survivors_of(const Tasks& code, const Values& in) {
    const std::vector<double> lives = in["lives"];
    std::vector<Particle> particles;
    particles.reserve(lives.size());
    for (const double life : lives)
        particles.push_back(numbered(static_cast<int>(particles.size()), life));
    code.retire(particles);

    // Any order is right, so the judge sees them sorted.
    std::stable_sort(particles.begin(), particles.end(),
                     [](const Particle& a, const Particle& b) { return a.life < b.life; });
    std::vector<double> left;
    bool unchanged = true;
    for (const Particle& particle : particles) {
        left.push_back(particle.life);
        const int number = std::find(lives.begin(), lives.end(), particle.life) - lives.begin();
        const Particle given = numbered(number, particle.life);
        unchanged = unchanged && particle.position == given.position &&
                    particle.velocity == given.velocity && particle.radius == given.radius;
    }
    return {{"lives left, sorted", left}, {"other fields unchanged", unchanged}};
}

void check_retire(Checks& checks) {
    const auto with_lives = [](const std::vector<double>& lives) {
        return Values{{"lives", lives}};
    };
    checks.add("retire", "who is left")
        .example(with_lives({1, -1, 2}))
        .example(with_lives({1, 0, 2}))
        .example(with_lives({-1, -2, 3, -4}))
        .example(with_lives({1, 2, -3}))
        .example(with_lives({1, 0.01, 3}))
        .example(with_lives({-1, -2, -3}))
        .example(with_lives({}))
        .cases(8,
               [with_lives](Random& any) {
                   std::vector<double> lives(any.integer(2, 9));
                   for (double& life : lives) {
                       const double sign = any.integer(0, 1) == 0 ? -1 : 1;
                       life = sign * any.real(0.05, 3);
                   }
                   return with_lives(lives);
               })
        .probe(survivors_of);
}

}  // namespace

void check_particles(Checks& checks) {
    check_spin(checks);
    check_emit(checks);
    check_retire(checks);
}

}  // namespace motes::forces
