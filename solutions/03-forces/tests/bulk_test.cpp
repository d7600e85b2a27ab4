#include "autograder/tests/reference.hpp"
#include "framework/parallel.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::forces {
namespace {

// Several chunks, and a last one that no vector width divides.
constexpr std::size_t swarm_size = 3 * default_chunk + 7;

/// Every coordinate after a few steps of every loop.
std::vector<Vec3> swarm_after_steps(const Tasks& code, int threads) {
    const ThreadCount chosen(threads);
    Random any(3);
    std::vector<Particle> particles(swarm_size);
    for (Particle& particle : particles)
        particle = {any.vec3(-2, 2), any.vec3(-0.1, 0.1), any.real(0.05, 0.1), 5};
    constexpr double dt = 0.001;
    for (int step = 0; step < 3; ++step) {
        code.lift_smoke(particles, {0.2, 1, {0.3, 0, 0}, step * dt}, dt);
        code.raise_bubbles(particles, 0.1, step * dt, dt);
        code.whirl_dust(particles, {{0, 0, 0}, {0, 1, 0}, 10, 1, step * dt}, dt);
        code.circle_planet(particles, {{0, 0, 0}, 4, 1}, dt);
    }
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    for (const Particle& particle : particles) {
        positions.push_back(particle.position);
        velocities.push_back(particle.velocity);
    }
    for (int step = 0; step < 3; ++step) code.fly_drops(positions, velocities, {2, 9.8, 0.5}, dt);
    positions.insert(positions.end(), velocities.begin(), velocities.end());
    return positions;
}

}  // namespace

TEST_CASE("the bulk loops give the very same numbers on any number of threads") {
    const Reference<Tasks> code("03", Purpose::demo);
    const std::vector<Vec3> alone = swarm_after_steps(*code, 1);
    for (const int threads : {2, 3, 7}) {
        const bool same = swarm_after_steps(*code, threads) == alone;
        CHECK(same);
    }
}

TEST_CASE("the fountain's loop follows the closed form for viscous drag, to first order") {
    const Reference<Tasks> code("03", Purpose::demo);
    constexpr bulk::Drop drop{2, 9.8, 1.4};
    constexpr double t = 1.5;
    const auto worst_error = [&](int steps) {
        Random any(1);
        std::vector<Vec3> launches(37);
        for (Vec3& launch : launches) launch = any.vec3(-10, 10);
        std::vector<Vec3> positions(launches.size());
        std::vector<Vec3> velocities = launches;
        for (int i = 0; i < steps; ++i) code->fly_drops(positions, velocities, drop, t / steps);
        const double k = drop.k / drop.mass;
        const Vec3 terminal{0, -drop.g / k, 0};
        double worst = 0;
        for (std::size_t i = 0; i < launches.size(); ++i) {
            const Vec3 exact = terminal * t + (launches[i] - terminal) * (1 - exp(-k * t)) / k;
            worst = fmax(worst, distance(positions[i], exact));
        }
        return worst;
    };
    CHECK(worst_error(2000) < 0.01);
    CHECK(worst_error(1000) / worst_error(2000) == Approx(2).epsilon(0.01));
}

TEST_CASE("a bubble reaches the speed at which drag balances its buoyancy") {
    const Reference<Tasks> code("03", Purpose::demo);
    std::vector<Particle> bubble{{{0, -10, 0}, {}, 0.01, 100}};
    for (int i = 0; i < 1000; ++i) code->raise_bubbles(bubble, 0, 0, 0.002);
    CHECK(bubble[0].velocity.y == Approx(sqrt(8 * 9.8 * 0.01 * (1 - 1.2 / 1000) / (3 * 2.6))));
}

}  // namespace motes::forces
