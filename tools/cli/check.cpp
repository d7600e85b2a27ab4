#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "autograder/course/sources.hpp"
#include "autograder/judge.hpp"
#include "autograder/mark/by_hand.hpp"
#include "autograder/report.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/debugger.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/watch.hpp"
#include "tools/student/hand_in.hpp"

namespace motes {
namespace {

class CheckCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("assignment", name_,
                         "Such as 01 or projectile; with --watch, none for whichever you save");
        options.optional("--from", from_, "Check the files found by name under this folder");
        options.optional("--task", task_, "Check this task alone");
        options.flag("--json", json_, "Print the result as JSON");
        options.flag("--watch", watch_, "Check again on every save");
        options.flag("--reveal", reveal_, "For instructors: show how each slip is repaired");
        options.flag("--debug", debug_, "Stop a debugger in your function");
        options.optional("--debug-at", debug_line_,
                         "For an editor: prepare to debug the task at this line");
    }

    int run(const Course& course) override {
        if ((debug_ || debug_line_) && (watch_ || json_))
            throw InputError("--debug goes with neither --watch nor --json");
        if (name_.empty()) watch_all(course);
        const Assignment assignment = course.assignment(name_);
        if (!task_.empty()) assignment.task(task_);
        if (!assignment.is_checked()) return list_work(assignment);
        if (reveal_ && !assignment.has_solution())
            throw InputError("--reveal needs the solutions, and this is a student's copy");
        const SourcePaths paths =
            from_.empty() ? student_paths(assignment) : find_sources(assignment, from_);
        const Sources sources = read_sources(paths);
        const Judge judge(course, assignment, Sandbox::limits_only(course));
        if (watch_) {
            watch({assignment}, from_, clears_screen(),
                  [&](const SaveWatcher& files) { check(course, judge, files.sources()); });
        }
        const Result result = check(course, judge, sources);
        if (debug_line_) {
            prepare_debugging(course, judge, paths, result, *debug_line_);
            return exit_done;  // or the editor would not go on
        }
        if (debug_) debug(course, judge, sources, result);
        return result.full_marks() ? exit_done : exit_points_lost;
    }

private:
    bool clears_screen() const { return is_terminal(1) && !json_; }

    /// Where a person marks everything, all that Motes can tell is whether the files are there.
    int list_work(const Assignment& assignment) const {
        if (watch_ || debug_ || debug_line_)
            throw InputError("a person marks " + assignment.id + ", so it has no check to run");
        if (!from_.empty() && !std::filesystem::is_directory(from_))
            throw InputError("no folder " + from_);
        const Result result{.assignment = assignment.id,
                            .by_hand = unmarked_tasks(assignment, student_work(assignment, from_))};
        const bool is_whole = std::all_of(
            result.by_hand.begin(), result.by_hand.end(),
            [](const HandResult& task) { return task.optional || task.message.empty(); });
        if (json_) {
            print_json(result);
        } else {
            fmt::print("{}", report(result, {.colour = prints_in_colour()}));
            if (is_whole && from_.empty())
                fmt::print("\nNext: ./motes submit {}\n", assignment.number());
        }
        return is_whole ? exit_done : exit_points_lost;
    }

    Result check(const Course& course, const Judge& judge, const Sources& sources) const {
        const JudgeOptions options{.only_task = task_, .in_parallel = true, .reveals = reveal_};
        const Build build = judge.builder().build(sources);
        Result result = judge.judge(build, options);
        if (task_.empty()) {
            result.by_hand =
                unmarked_tasks(judge.assignment(), student_work(judge.assignment(), from_));
        }
        const ReportStyle style{
            .colour = prints_in_colour(),
            .demo_options = from_.empty() ? "" : " --from " + shell_word(from_)};
        if (!json_) fmt::print("{}", report(result, style));
        std::fflush(stdout);
        if (!debug_ && !debug_line_) judge.find_slips(build, result, options);
        if (json_) {
            print_json(result);
        } else {
            const std::string slips = slips_report(result, sources, style);
            fmt::print("{}{}", slips, slips.empty() ? "" : "\n");
            // `submit` would not pack the files of another folder.
            if (from_.empty() || !result.full_marks())
                fmt::print("{}\n", next_step(course, judge.assignment(), result));
        }
        std::fflush(stdout);
        for (const auto& warning : releases::changed_file_warnings(judge.assignment(), sources))
            fmt::print(stderr, "{}\n", wrap("Warning: " + warning, 80));
        if (from_.empty() && task_.empty()) remember_progress(course, sources, result);
        return result;
    }

    /// Each check goes through ./motes, which builds an assignment's checks when it is first saved.
    [[noreturn]] void watch_all(const Course& course) const {
        if (!watch_ || !from_.empty() || !task_.empty()) {
            throw InputError(fmt::format("an assignment is required; choose from {}",
                                         join(course.assignment_ids(), ", ")));
        }
        const char* launcher = std::getenv("MOTES_LAUNCHER");
        const std::string program = launcher != nullptr ? launcher : own_program().string();
        watch(chosen_assignments(course, ""), "", clears_screen(), [&](const SaveWatcher& files) {
            Launch launch{.arguments = {program, "check", files.assignment().id},
                          .attached = true,
                          .wall_seconds = 0};
            if (json_) launch.arguments.emplace_back("--json");
            if (reveal_) launch.arguments.emplace_back("--reveal");
            motes::run(launch);
        });
    }

    std::string name_;
    std::string from_;
    std::string task_;
    bool json_ = false;
    bool watch_ = false;
    bool reveal_ = false;
    bool debug_ = false;
    std::optional<std::uint64_t> debug_line_;
};

}  // namespace

std::unique_ptr<Command> check_command() {
    return std::make_unique<CheckCommand>();
}

}  // namespace motes
