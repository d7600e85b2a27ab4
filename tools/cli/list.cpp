#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "autograder/course/sources.hpp"
#include "autograder/course/starters.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/progress.hpp"

namespace motes {
namespace {

std::string progress_text(const Course& course, const Assignment& assignment) {
    const Sources sources = read_sources(student_paths(assignment));
    if (sources == starter_sources(assignment)) return "not started";
    const std::optional<Result> result = recall_progress(course, assignment, sources);
    if (!result) return fmt::format("edited: run ./motes check {}", assignment.number());
    std::string marks;
    for (const TaskResult& task : result->tasks) {
        marks += task.status == Status::passed        ? "✓"
                 : task.status == Status::not_started ? "·"
                                                      : "✗";
    }
    return fmt::format("{}/{} {}", points_text(result->score()), points_text(result->max_score()),
                       marks);
}

class ListCommand : public Command {
public:
    void declare(Options& options) override { options.flag("--json", json_, "Print JSON"); }

    int run(const Course& course) override {
        nlohmann::ordered_json list = nlohmann::ordered_json::array();
        for (const Assignment& assignment : chosen_assignments(course, "")) {
            std::vector<std::string> tasks;
            for (const Task& task : assignment.tasks) tasks.push_back(task.id);
            std::vector<std::string> presets;
            for (const Preset& preset : assignment.presets) presets.push_back(preset.name);
            const std::string progress = progress_text(course, assignment);
            list.push_back({{"id", assignment.id},
                            {"title", assignment.title},
                            {"tasks", tasks},
                            {"presets", presets},
                            {"progress", progress}});
            if (!json_)
                fmt::print("{:<15} {:<36} {:>2} tasks  {}\n", assignment.id, assignment.title,
                           tasks.size(), progress);
        }
        if (json_) fmt::print("{}\n", nlohmann::ordered_json{{"assignments", list}}.dump());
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
