#include <fmt/core.h>

#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/progress.hpp"

namespace motes {
namespace {

class ListCommand : public Command {
public:
    void declare(Options& options) override { options.flag("--json", json_, "Print JSON"); }

    int run(const Course& course) override {
        const std::vector<Assignment> assignments = chosen_assignments(course, "");
        if (json_) {
            print_json(course, assignments);
            return exit_done;
        }
        for (const Assignment& assignment : assignments) {
            fmt::print("{:<18} {:<36} {:>2} {:<10}  {}\n", assignment.id, assignment.title,
                       assignment.tasks.size() + assignment.hand_tasks.size(),
                       assignment.is_project() && assignment.is_checked() ? "milestones" : "tasks",
                       progress_text(course, assignment));
        }
        return exit_done;
    }

private:
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> list_command() {
    return std::make_unique<ListCommand>();
}

}  // namespace motes
