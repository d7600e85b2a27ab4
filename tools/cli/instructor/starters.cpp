#include "autograder/course/starters.hpp"

#include <fmt/core.h>

#include "autograder/course/solutions.hpp"
#include "autograder/course/sources.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"

namespace motes {
namespace {

std::vector<std::string> differing_starters(const Assignment& assignment) {
    Sources present = read_sources(student_paths(assignment));
    std::vector<std::string> differing;
    for (const auto& [file, text] : starter_sources(assignment)) {
        if (present[file] != text) differing.push_back(file);
    }
    return differing;
}

class StartersCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("assignment", name_, "One assignment; all of them if left out");
        options.flag("--check", check_, "Write nothing, and fail if a starter differs");
    }

    int run(const Course& course) override {
        int status = exit_done;
        for (const Assignment& assignment : chosen_assignments(course, name_)) {
            reference_sources(assignment);  // refuses a student's copy
            for (const std::string& file :
                 check_ ? differing_starters(assignment) : write_starters(assignment)) {
                fmt::print(
                    "{} {}\n", assignment.student_path(file).string(),
                    check_
                        ? "is not what the solution generates"
                        : "has been edited, so it was left alone; move it away to get a fresh one");
                status = exit_points_lost;
            }
        }
        return status;
    }

private:
    std::string name_;
    bool check_ = false;
};

}  // namespace

std::unique_ptr<Command> starters_command() {
    return std::make_unique<StartersCommand>();
}

}  // namespace motes
