#include "autograder/tests/reference.hpp"
#include "framework/tests/catch.hpp"
#include "gauges.hpp"

namespace motes::cloth {
namespace {

const Tasks& code() {
    static const Reference<Tasks> reference("p2");
    return *reference;
}

double greatest_stretch(const Trial& start) {
    Trial trial = start;
    double greatest = 0;
    for (int step = 0; step < start.steps; ++step) {
        trial.step(code());
        greatest = std::max(greatest, worst_stretch(start, trial.cloth.particles));
    }
    return greatest;
}

// Let go from the horizontal, a pendulum has the period 4 K(sin 45°) √(L/g), where the elliptic
// integral K is 1.854075.
TEST_CASE("a rod let go from the horizontal is upright after a quarter of its exact period") {
    Trial trial{.cloth = {{{{}, {}, 1, true}, {{1, 0, 0}, {}, 1, false}}, {{0, 1, 1, 1e12}}}};
    trial.dt = 1.854075 / sqrt(g) / 36;
    for (int step = 0; step < 36; ++step) trial.step(code());
    const Particle& bob = trial.cloth.particles[1];
    CHECK(distance(bob.position, Vec3{0, -1, 0}) < 0.01);
    CHECK(length(bob.velocity) == Approx(sqrt(2 * g)).epsilon(0.01));
}

TEST_CASE("a bead stays on a slope until its tangent passes the coefficient of friction") {
    const auto slide = [](double tangent) {
        Trial trial{.cloth = {{{{}, {}, 1, false}}, {}}};
        trial.balls = {{-100 * normalize(Vec3{tangent, 1, 0}), {}, 100, 0.5}};
        for (int step = 0; step < 60; ++step) trial.step(code());
        return length(trial.cloth.particles[0].position);
    };
    CHECK(slide(0.48) < 1e-4);
    // On a slope of 3 in 4, the acceleration is g (0.6 - 0.5 · 0.8).
    CHECK(slide(0.75) == Approx(0.2 * g / 2).epsilon(0.02));
}

TEST_CASE("the curtain stretches as far as the lecture predicts") {
    Trial trial = curtain(1);
    CHECK(greatest_stretch(trial) == Approx(2.6).margin(0.05));
    for (Spring& spring : trial.cloth.springs) spring.stiffness *= 1e6;
    CHECK(greatest_stretch(trial) == Approx(0.9).margin(0.05));
}

TEST_CASE("the chain mail is as the handout says") {
    const Cloth mail = chain_mail(1).cloth;
    CHECK(mail.particles.size() == 156);
    CHECK(mail.springs.size() == 518);
    const double omega = 2 * sqrt(mail.springs[0].stiffness / mail.particles[0].mass);
    CHECK(omega / 2 / 60 > 16'000);
}

}  // namespace
}  // namespace motes::cloth
