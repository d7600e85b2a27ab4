#include "autograder/run/yardstick.hpp"

#include <array>
#include <ctime>

#include "framework/random.hpp"

namespace motes {
namespace {

/// This defines the standard machine. To change it or the work below changes grades.
constexpr double standard_sweeps_per_second = 185'000;

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

}  // namespace

double machine_pace() {
    // Work of the kind that it stands for: links between scattered points are pulled to length.
    constexpr int count = 1024;
    Random any(1);
    std::array<Vec3, count> points;
    std::array<int, count> partners{};
    for (int i = 0; i < count; ++i) {
        points[i] = any.vec3(-1, 1);
        partners[i] = (i + any.integer(1, count - 1)) % count;
    }
    // Counting sweeps in a given time also suits a clock that moves in coarse ticks.
    const double start = thread_seconds();
    double seconds = 0;
    int sweeps = 0;
    while (seconds < 0.01) {
        for (const int goal = sweeps + 20; sweeps < goal; ++sweeps) {
            for (int i = 0; i < count; ++i) {
                const Vec3 link = points[partners[i]] - points[i];
                const Vec3 pull = link * (0.5 - (1 + sweeps % 2) / length(link));
                points[i] += pull;
                points[partners[i]] -= pull;
            }
        }
        seconds = thread_seconds() - start;
    }
    [[maybe_unused]] const volatile double result = points[0].x;  // or the work could be left out
    return sweeps / seconds / standard_sweeps_per_second;
}

}  // namespace motes
