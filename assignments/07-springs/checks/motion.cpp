#include "checks.hpp"

namespace motes::springs {
namespace {

/// a[i] = -k·x[i] + coupling·x[i + 1], where the first particle follows the last.
AccelerationField linear_field(double k, double coupling) {
    return [k, coupling](const std::vector<Vec3>& x) {
        std::vector<Vec3> accelerations(x.size());
        for (std::size_t i = 0; i < x.size(); ++i)
            accelerations[i] = -k * x[i] + coupling * x[(i + 1) % x.size()];
        return accelerations;
    };
}

Values system_case(const std::vector<Vec3>& positions, const std::vector<Vec3>& velocities,
                   double k, double coupling, double dt) {
    return {{"positions", positions},
            {"velocities", velocities},
            {"accelerations", linear_field(k, coupling)(positions)},
            {"dt", dt},
            {"k", k},
            {"coupling", coupling}};
}

Values any_system(Random& any) {
    std::vector<Vec3> positions(any.integer(2, 4));
    std::vector<Vec3> velocities(positions.size());
    for (Vec3& position : positions) position = any.vec3(-3, 3);
    for (Vec3& velocity : velocities) velocity = any.vec3(-3, 3);
    const double k = any.real(2, 6);
    const double coupling = any.real(0.5, 2);
    return system_case(positions, velocities, k, coupling, any.real(0.2, 0.5));
}

System stepped(const Tasks& code, const Values& in) {
    return code.velocity_verlet({in["positions"], in["velocities"], in["accelerations"]},
                                linear_field(in["k"], in["coupling"]), in["dt"]);
}

/// The energy of one particle at every fifth step, as a share of its energy at the start.
Values energy_history(const Tasks& code, const Values& in) {
    const double k = in["k"];
    const auto energy = [k](const System& system) {
        if (system.positions.empty() || system.velocities.empty()) return double{NAN};
        return k * dot(system.positions[0], system.positions[0]) +
               dot(system.velocities[0], system.velocities[0]);
    };
    System system{in["positions"], in["velocities"], in["accelerations"]};
    const double at_first = energy(system);
    std::vector<double> shares;
    for (int step = 1; step <= 40; ++step) {
        system = code.velocity_verlet(system, linear_field(k, 0), in["dt"]);
        if (step % 5 == 0) shares.push_back(energy(system) / at_first);
    }
    return {{"energy", shares}};
}

void check_velocity_verlet(Checks& checks) {
    const Values single = system_case({{1, 0, 0}}, {{0, 2, 0}}, 4, 0, 0.5);
    const Values coupled = system_case({{1, 0, 0}, {0, 1, 0}}, {{0, 2, 0}, {0, 0, 2}}, 4, 1, 0.5);
    checks.add("velocity_verlet", "the new positions")
        .example(single)
        .cases(4, any_system)
        .probe([](const Tasks& code, const Values& in) {
            return Values{{"positions", stepped(code, in).positions}};
        });
    checks.add("velocity_verlet", "the new velocities and accelerations", 2)
        .example(single)
        .example(coupled)
        .cases(6, any_system)
        .probe([](const Tasks& code, const Values& in) {
            const System next = stepped(code, in);
            return Values{{"accelerations", next.accelerations}, {"velocities", next.velocities}};
        });
    checks.add("velocity_verlet", "energy over forty steps")
        .example(system_case({{1, 0, 0}}, {{0, 0, 0}}, 4, 0, 0.25))
        .cases(2,
               [](Random& any) {
                   const Body start{any.direction3(), any.vec3(-2, 2)};
                   return system_case({start.position}, {start.velocity}, 4, 0,
                                      any.real(0.15, 0.25));
               })
        .probe(energy_history)
        .within(1e-4)
        .obeys("an oscillator's energy stays bounded", [](const Values&, const Values& out) {
            for (const double share : out["energy"].numbers) {
                if (share < 0.9 || share > 1.1) return false;
            }
            return true;
        });
}

void check_scripted_body(Checks& checks) {
    // The path is p·t + q·t² + r·t³. Without the cube, every h would give the same velocity.
    const auto script = [](double t, double h, Vec3 p, Vec3 q, Vec3 r) {
        return Values{{"t", t}, {"h", h}, {"p", p}, {"q", q}, {"r", r}};
    };
    checks.add("scripted_body", "position and velocity")
        .example(script(1, 0.5, {3, 0, 0}, {0, 0, 0}, {0, 0, 0}))
        .example(script(1, 0.5, {3, 0, 0}, {0, 1, 0}, {0, 0, 1}))
        .example(script(0, 0.5, {3, 0, 0}, {0, 1, 0}, {0, 0, 1}))
        .cases(8,
               [script](Random& any) {
                   const Vec2 times{any.real(-1.5, 1.5), any.real(0.2, 0.6)};
                   const Vec3 terms[] = {any.vec3(-3, 3), any.vec3(-2, 2), any.vec3(-1, 1)};
                   return script(times.x, times.y, terms[0], terms[1], terms[2]);
               })
        .within(5e-5)
        .probe([](const Tasks& code, const Values& in) {
            const Path path = [&in](double t) {
                return t * (in["p"].vec3() + t * (in["q"].vec3() + t * in["r"].vec3()));
            };
            const Body body = code.scripted_body(path, in["t"], in["h"]);
            return Values{{"position", body.position}, {"velocity", body.velocity}};
        });
}

}  // namespace

void check_motion(Checks& checks) {
    check_velocity_verlet(checks);
    check_scripted_body(checks);
}

}  // namespace motes::springs
