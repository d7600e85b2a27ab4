#include "tools/instructor/release/verify.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"

namespace motes {
namespace {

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
        nlohmann::ordered_json list = nlohmann::ordered_json::array();
        bool sound = true;
        for (const Assignment& assignment : chosen_assignments(course, name_)) {
            const Judge judge(course, assignment, sandbox_for_verifying(course));
            const Verification found = verify(judge);
            if (found.problems.empty()) remember_sound(course, judge);
            sound = sound && found.problems.empty();
            list.push_back({{"id", found.id},
                            {"mistakes", found.mistakes},
                            {"named", found.named},
                            {"alternates", found.alternates},
                            {"accepted", found.accepted},
                            {"problems", found.problems}});
            if (!json_) print(found);
        }
        if (json_) fmt::print("{}\n", nlohmann::ordered_json{{"assignments", list}}.dump());
        return sound ? exit_done : exit_points_lost;
    }

private:
    static void print(const Verification& found) {
        fmt::print("{} {:<15} {} of {} mistakes named, {} of {} other right answers accepted\n",
                   found.problems.empty() ? "✓" : "✗", found.id, found.named, found.mistakes,
                   found.accepted, found.alternates);
        for (const std::string& problem : found.problems)
            fmt::print("  {}\n", replace_all(problem, "\n", "\n    "));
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
