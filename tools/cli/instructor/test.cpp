#include "autograder/platform/process.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"

namespace motes {
namespace {

class TestCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("pattern", pattern_, "Only the tests whose names match");
    }

    int run(const Course& course) override {
        const std::filesystem::path build = course.programs.parent_path();
        if (!exists(build / "CTestTestfile.cmake") || !exists(course.root / "solutions")) {
            throw InputError(
                "the project's tests run in a full checkout; to test your answer, use ./motes "
                "check");
        }
        const Finished finished =
            motes::run({.arguments = {"ctest", "--output-on-failure", "--no-tests=error", "-j",
                                      std::to_string(available_cores()), "-R", pattern_},
                        .folder = build,
                        .attached = true,
                        .wall_seconds = 0});
        return finished.succeeded() ? exit_done : exit_points_lost;
    }

private:
    std::string pattern_ = ".";
};

}  // namespace

std::unique_ptr<Command> test_command() {
    return std::make_unique<TestCommand>();
}

}  // namespace motes
