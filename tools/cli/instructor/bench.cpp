#include <fmt/core.h>

#include <algorithm>

#include "autograder/platform/process.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"

namespace motes {
namespace {

class BenchCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("benchmark", name_, "One benchmark; all of them if left out");
        options.optional("arguments", arguments_, "Passed on to it");
    }

    int run(const Course& course) override {
        constexpr std::string_view prefix = "bench-";
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(course.programs)) {
            const std::string file = entry.path().filename().string();
            if (file.starts_with(prefix)) names.push_back(file.substr(prefix.size()));
        }
        std::sort(names.begin(), names.end());
        if (names.empty())
            throw SetupError("no benchmark is built; run ./motes bench in a checkout");
        if (!name_.empty() && std::count(names.begin(), names.end(), name_) == 0) {
            throw InputError(
                fmt::format("no benchmark '{}'; choose from {}", name_, join(names, ", ")));
        }
        int status = exit_done;
        for (const std::string& name : name_.empty() ? names : std::vector{name_}) {
            Launch launch{.arguments = arguments_, .attached = true, .wall_seconds = 0};
            launch.arguments.insert(launch.arguments.begin(),
                                    course.programs / fmt::format("{}{}", prefix, name));
            if (!motes::run(launch).succeeded()) status = exit_fault;
        }
        return status;
    }

private:
    std::string name_;
    std::vector<std::string> arguments_;
};

}  // namespace

std::unique_ptr<Command> bench_command() {
    return std::make_unique<BenchCommand>();
}

}  // namespace motes
