#include "tools/bench/measure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "autograder/platform/process.hpp"
#include "framework/errors.hpp"

namespace motes {

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> median_seconds(const std::vector<std::function<void()>>& contestants,
                                   int rounds) {
    for (const auto& contestant : contestants) contestant();
    std::vector<std::vector<double>> times(contestants.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < contestants.size(); ++i)
            times[i].push_back(seconds_of(contestants[i]));
    }
    std::vector<double> medians;
    for (std::vector<double>& series : times) {
        std::sort(series.begin(), series.end());
        medians.push_back(series[series.size() / 2]);
    }
    return medians;
}

void plain_compile(const Course& course) {
    const ScratchFolder folder;
    write_file(folder / "plain.cpp",
               "#include <glm/glm.hpp>\n#include <vector>\n#include <span>\n#include "
               "<functional>\n#include <cmath>\n");
    Launch launch{{course.toolchain.compiler, "-std=c++20", "-O1", "-c", "plain.cpp"},
                  folder.path()};
    for (const std::string& include : course.toolchain.system_includes)
        launch.arguments.push_back("-isystem" + include);
    const Finished finished = run(launch);
    if (!finished.succeeded()) throw SetupError("the plain compile failed: " + finished.errors);
}

void print_ratio(const std::string& what, double ratio, double at_most, const std::string& detail) {
    fmt::print("{} {:<58} {:>6.2f}  (at most {:g}; {})\n", ratio <= at_most ? "✓" : "✗", what,
               ratio, at_most, detail);
    std::fflush(stdout);
}

}  // namespace motes
