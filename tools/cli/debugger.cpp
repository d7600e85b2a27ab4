#include "tools/cli/debugger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "autograder/run/prober.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

std::vector<std::string> debugger_command(const std::string& function) {
    if (find_program("gdb")) {
        return {"gdb", "-q",  "-ex",   "set breakpoint pending on", "-ex", "break " + function,
                "-ex", "run", "--args"};
    }
    if (find_program("lldb"))
        return {"lldb", "-o", "breakpoint set --name " + function, "-o", "run", "--"};
    throw SetupError("--debug needs gdb or lldb, and neither is installed");
}

}  // namespace

void debug_failure(const Course& course, const Judge& judge, const Sources& sources,
                   const Result& result) {
    const auto task =
        std::find_if(result.tasks.begin(), result.tasks.end(), [&](const TaskResult& one) {
            return one.failure && judge.assignment().task(one.id).file.ends_with(".cpp");
        });
    if (task == result.tasks.end()) {
        fmt::print(stderr, "There is no failing case in C++ to debug.\n");
        return;
    }
    const auto& checks = judge.prober().checks().all;
    const auto check = std::find_if(checks.begin(), checks.end(), [&](const Check& one) {
        return one.task == task->id && one.name == task->failure->check;
    });
    const Case failing{static_cast<std::size_t>(check - checks.begin()), task->failure->inputs};

    const std::vector<std::string> debugger =
        debugger_command(fmt::format("motes::{}::{}", judge.assignment().name(), task->id));
    const Builder builder(course, judge.assignment(), Purpose::debug, Sandbox::limits_only(course));
    const Build build = builder.build(sources);
    const ScratchFolder folder;
    Launch launch = judge.prober().prepare(build, {failing}, folder, 0);
    launch.arguments.insert(launch.arguments.begin(), debugger.begin(), debugger.end());
    launch.attached = true;
    launch.wall_seconds = 0;
    fmt::print(stderr, "\nStopping in {}. Try: next, print NAME, backtrace, quit.\n", task->id);
    // Ctrl-C is for the debugger. A handler, unlike ignoring the signal, is not inherited.
    std::signal(SIGINT, [](int) {});
    run(launch);
}

}  // namespace motes
