// The loop of the ballistic demo, around the reference's weight, viscous_drag and acceleration,
// against two baselines. Arguments: `step` or `growth` for that half alone.
#include <fmt/core.h>

#include <stdexcept>

#include "autograder/tests/reference.hpp"
#include "baselines.hpp"
#include "framework/parallel.hpp"
#include "framework/random.hpp"
#include "growth.hpp"
#include "tasks.hpp"
#include "tools/bench/measure.hpp"

namespace motes::forces {
namespace {

constexpr std::size_t drop_count = 1'000'000;

FlatState flattened(const std::vector<Vec3>& positions, const std::vector<Vec3>& velocities) {
    FlatState state;
    for (const std::vector<Vec3>* vectors : {&positions, &velocities}) {
        for (const Vec3& v : *vectors) state.insert(state.end(), {v.x, v.y, v.z});
    }
    return state;
}

void require_agreement(const FlatState& ours, const FlatState& theirs) {
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const bool agrees = abs(ours[i] - theirs[i]) < 1e-10;
        if (!agrees) throw std::logic_error("the contestants did not do the same work");
    }
}

void measure_step(const Tasks& code, int threads) {
    const ThreadCount chosen(threads);
    constexpr bulk::Drop drop{0.7, 9.8, 0.3};
    constexpr Fall fall{drop.g, drop.k / drop.mass, 0.008};
    Random any(1);
    std::vector<Vec3> positions(drop_count);
    std::vector<Vec3> velocities(drop_count);
    for (Vec3& velocity : velocities) velocity = any.vec3(-10, 10);
    FlatState fused = flattened(positions, velocities);
    FlatState boosted = fused;

    const std::vector<double> seconds =
        median_seconds({[&] { code.fly_drops(positions, velocities, drop, fall.dt); },
                        hand_fused_euler(fused, fall), odeint_euler(boosted, fall)},
                       61);
    require_agreement(flattened(positions, velocities), fused);
    require_agreement(fused, boosted);

    const auto report = [&](const char* baseline, double baseline_seconds, double at_most) {
        print_ratio(fmt::format("Euler, a million on {} thread{} / {}", threads,
                                threads == 1 ? "" : "s", baseline),
                    seconds[0] / baseline_seconds, at_most,
                    fmt::format("{:.2f} ms / {:.2f} ms", seconds[0] * 1e3, baseline_seconds * 1e3));
    };
    report("hand-fused loop", seconds[1], 1.25);
    report("Boost.odeint", seconds[2], 0.5);
}

}  // namespace
}  // namespace motes::forces

int main(int count, char** words) {
    using namespace motes;
    const std::string half = count > 1 ? words[1] : "";
    if (count > 2 || (!half.empty() && half != "step" && half != "growth")) {
        fmt::print(stderr, "motes: the euler benchmark takes step, growth or nothing\n");
        return 2;
    }
    const Reference<forces::Tasks> code("03", Purpose::demo);
    if (half != "growth") {
        forces::measure_step(*code, 1);
        if (thread_count() > 1) forces::measure_step(*code, thread_count());
    }
    if (half != "step") forces::measure_growth();
}
