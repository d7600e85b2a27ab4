#include <fmt/core.h>

#include <cstdlib>

#include "autograder/platform/run_folder.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/instructor/release/unsound.hpp"

namespace motes {
namespace {

std::vector<CommandEntry> all_commands() {
    std::vector<CommandEntry> commands;
    const auto add = [&](const char* name, const char* summary, std::unique_ptr<Command> command) {
        commands.push_back({name, summary, std::move(command)});
    };
    // For students
    add("list", "List the assignments and your progress", list_command());
    add("check", "Check your answer to an assignment", check_command());
    add("demo", "Watch an assignment run, over the expected result", demo_command());
    add("submit", "Check your answer and pack it to hand in", submit_command());
    add("update", "Take in a newer release, keeping your edits", update_command());
    add("reset", "Restore a starter, keeping a backup", reset_command());
    add("doctor", "Check this machine's set-up", doctor_command());

#ifdef MOTES_FOR_INSTRUCTORS
    add("grade", "Grade a class", grade_command());
    add("verify", "Prove that an assignment is sound", verify_command());
    add("starters", "Write the starters from the solutions", starters_command());
    add("new", "Start an assignment of your own", new_command());
    add("site", "Make the lecture site", site_command());
    add("release", "Write the students' copy of the course", release_command());
    add("gradescope", "Write an autograder for Gradescope", gradescope_command());
    add("bench", "Run the benchmarks", bench_command());
    add("test", "Run the project's tests", test_command());
#endif
    return commands;
}

int complain(const std::exception& error, ExitStatus status) {
    fmt::print(stderr, "motes: {}\n", printable(trim(error.what())));
    return status;
}

}  // namespace
}  // namespace motes

int main(int count, char** words) {
    using namespace motes;
    // For the programs that this one starts: by default OpenMP's idle threads spin, on the cores
    // that the renderer needs, and it reads this only as a program loads.
    setenv("OMP_WAIT_POLICY", "passive", 0);
    const RunFolder temporary_files;
    try {
        const std::vector<CommandEntry> commands = all_commands();
        Command* command = parse_command_line(count, words, commands);
        return command == nullptr ? exit_done : command->run(Course::locate());
    } catch (const releases::Unsound& error) {
        return complain(error, exit_points_lost);
    } catch (const InputError& error) {
        return complain(error, exit_bad_input);
    } catch (const std::exception& error) {
        return complain(error, exit_fault);
    }
}
