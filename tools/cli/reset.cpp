#include "tools/student/reset.hpp"

#include <fmt/core.h>

#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"

namespace motes {
namespace {

class ResetCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("assignment", name_, "Such as 01, projectile or 01-projectile");
        options.optional("files", files_, "Only these of its files");
    }

    int run(const Course& course) override {
        fmt::print("{}", releases::reset_starters(course.assignment(name_), files_));
        return exit_done;
    }

private:
    std::string name_;
    std::vector<std::string> files_;
};

}  // namespace

std::unique_ptr<Command> reset_command() {
    return std::make_unique<ResetCommand>();
}

}  // namespace motes
