#include "tools/instructor/release/verify.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/instructor/release/mutants.hpp"

namespace motes {
namespace {

using Json = nlohmann::ordered_json;

/// As `grade` would run it where that is possible, so that what passes here passes there.
std::shared_ptr<const Sandbox> sandbox_for_verifying(const Course& course) {
    return can_filter_system_calls() && has_landlock() ? Sandbox::confined(course)
                                                       : Sandbox::limits_only(course);
}

class VerifyCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("assignment", name_, "One assignment; all of them if left out");
        options.flag("--json", json_, "Print the counts as JSON");
    }

    int run(const Course& course) override {
        Json list = Json::array();
        bool sound = true;
        for (const Assignment& assignment : chosen_assignments(course, name_)) {
            const Judge judge(course, assignment, sandbox_for_verifying(course));
            const Verification found = verify(judge);
            if (found.problems.empty()) remember_sound(course, judge);
            const Mutants mutants = found.problems.empty() ? try_mutants(judge) : Mutants{};
            const bool passes =
                found.problems.empty() && (mutants.survivors.empty() || !mutants.has_list);
            sound = sound && passes;
            Json survivors = Json::array();
            for (const auto& [task, place, change] : mutants.survivors)
                survivors.push_back({{"task", task}, {"place", place}, {"change", change}});
            list.push_back({{"id", found.id},
                            {"mistakes", found.mistakes},
                            {"named", found.named},
                            {"alternates", found.alternates},
                            {"accepted", found.accepted},
                            {"problems", found.problems},
                            {"mutants", mutants.tried},
                            {"equivalent", mutants.equivalent},
                            {"survivors", survivors},
                            {"unmutated", mutants.untried_tasks}});
            if (!json_) print(found, mutants, passes);
        }
        if (json_) fmt::print("{}\n", Json{{"assignments", list}}.dump());
        return sound ? exit_done : exit_points_lost;
    }

private:
    static void print(const Verification& found, const Mutants& mutants, bool passes) {
        fmt::print("{} {:<15} {} of {} mistakes named, {} of {} other right answers accepted\n",
                   passes ? "✓" : "✗", found.id, found.named, found.mistakes, found.accepted,
                   found.alternates);
        for (const std::string& problem : found.problems)
            fmt::print("  {}\n", replace_all(problem, "\n", "\n    "));
        if (mutants.tried > 0) {
            fmt::print(
                "  Of {} mutants of the reference, {} are listed as equivalent, and {} more keep "
                "full marks.\n",
                mutants.tried, mutants.equivalent, mutants.survivors.size());
        }
        for (const auto& [task, place, change] : mutants.survivors)
            fmt::print("    {} {}: {}\n", place, task, change);
        if (!mutants.survivors.empty()) {
            fmt::print(
                "  Add a case that each fails, or give the reason why it is right in\n"
                "  solutions/{}/equivalents.toml (docs/authoring.md#mutants).\n",
                found.id);
        }
        for (const std::string& task : mutants.untried_tasks)
            fmt::print("  The reference's {} is written in a way that cannot be mutated.\n", task);
        std::fflush(stdout);
    }

    std::string name_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() {
    return std::make_unique<VerifyCommand>();
}

}  // namespace motes
