#include "tools/cli/json.hpp"

#include <fmt/core.h>

#include "framework/errors.hpp"
#include "tools/cli/progress.hpp"

#ifdef MOTES_WITH_JSON
#include <nlohmann/json.hpp>

namespace motes {

void print_json(const Result& result) {
    fmt::print("{}\n", to_json(result));
}

void print_json(const Course& course, const std::vector<Assignment>& assignments) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const Assignment& assignment : assignments) {
        std::vector<std::string> tasks;
        for (const Task& task : assignment.tasks) tasks.push_back(task.id);
        std::vector<std::string> by_hand;
        for (const HandTask& task : assignment.hand_tasks) by_hand.push_back(task.id);
        std::vector<std::string> presets;
        for (const Preset& preset : assignment.presets) presets.push_back(preset.name);
        list.push_back({{"id", assignment.id},
                        {"title", assignment.title},
                        {"tasks", tasks},
                        {"by_hand", by_hand},
                        {"presets", presets},
                        {"progress", progress_text(course, assignment)}});
    }
    fmt::print("{}\n", nlohmann::ordered_json{{"assignments", list}}.dump());
}

}  // namespace motes

#else

namespace motes {

constexpr const char* no_json = "--json is not built; start Motes through ./motes, which builds it";

void print_json(const Result& /*result*/) {
    throw SetupError(no_json);
}

void print_json(const Course& /*course*/, const std::vector<Assignment>& /*assignments*/) {
    throw SetupError(no_json);
}

}  // namespace motes

#endif
