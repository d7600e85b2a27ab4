#include <fmt/core.h>

#include <cstdlib>
#include <thread>

#include "autograder/course/sources.hpp"
#include "autograder/judge.hpp"
#include "autograder/report.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/debugger.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/progress.hpp"

namespace motes {
namespace {

class CheckCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("assignment", name_, "Such as 01, projectile or 01-projectile");
        options.optional("--from", from_, "Check the files found by name under this folder");
        options.optional("--task", task_, "Check this task alone");
        options.flag("--json", json_, "Print the result as JSON");
        options.flag("--watch", watch_, "Check again on every save");
        options.flag("--debug", debug_, "Stop a debugger in your function, on the failing case");
    }

    int run(const Course& course) override {
        if (debug_ && (watch_ || json_))
            throw InputError("--debug goes with neither --watch nor --json");
        const Assignment assignment = course.assignment(name_);
        if (!task_.empty()) assignment.task(task_);
        const Sources sources = read(assignment);
        const Judge judge(course, assignment, Sandbox::limits_only(course));
        const Result result = check(course, judge, sources);
        if (watch_) watch(course, judge, sources);
        if (debug_) debug_failure(course, judge, sources, result);
        return result.full_marks() ? exit_done : exit_points_lost;
    }

private:
    Sources read(const Assignment& assignment) const {
        return read_sources(from_.empty() ? student_paths(assignment)
                                          : find_sources(assignment, from_));
    }

    Result check(const Course& course, const Judge& judge, const Sources& sources) const {
        Result result = judge.judge(sources, {.only_task = task_, .in_parallel = true});
        const bool on_terminal = is_terminal(1);
        const ReportStyle style{
            .colour = on_terminal && std::getenv("NO_COLOR") == nullptr,
            .demo_options = from_.empty() ? "" : " --from " + shell_word(from_)};
        if (watch_ && on_terminal && !json_) fmt::print("\x1b[2J\x1b[H");
        json_ ? print_json(result) : fmt::print("{}", report(result, style));
        std::fflush(stdout);
        if (watch_) fmt::print(stderr, "Waiting for your next save. Ctrl-C stops.\n");
        if (from_.empty() && task_.empty()) remember_progress(course, sources, result);
        return result;
    }

    /// Polls, because change notification misses saves under WSL2.
    [[noreturn]] void watch(const Course& course, const Judge& judge, Sources checked) const {
        Sources seen = checked;
        while (true) {
            std::this_thread::sleep_for(std::chrono::milliseconds(30));
            Sources now;
            try {
                now = read(judge.assignment());
            } catch (const InputError&) {
                continue;  // some editors save by removing the file and writing it again
            }
            // Two equal looks in a row mean that the editor has finished writing.
            if (now == seen && now != checked) {
                checked = now;
                check(course, judge, checked);
            }
            seen = std::move(now);
        }
    }

    std::string name_;
    std::string from_;
    std::string task_;
    bool json_ = false;
    bool watch_ = false;
    bool debug_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() {
    return std::make_unique<CheckCommand>();
}

}  // namespace motes
