#include "autograder/mark/by_hand.hpp"

#include <fmt/core.h>

#include "autograder/text/strings.hpp"

namespace motes {

std::vector<HandResult> unmarked_tasks(const Assignment& assignment, const WorkPaths& work) {
    std::vector<HandResult> results;
    for (const HandTask& task : assignment.hand_tasks) {
        HandResult result{task.id, {}, task.points, task.optional, task.rubric};
        for (const auto& [name, path] : work) {
            if (belongs_to(task, name)) result.files.push_back(name);
        }
        if (result.files.empty() && !task.files.empty()) {
            result.message = fmt::format("{} has no file yet. It takes {}, in {}/.", task.id,
                                         join(task.files, " or "), assignment.work_path);
        }
        results.push_back(std::move(result));
    }
    return results;
}

}  // namespace motes
