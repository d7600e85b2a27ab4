#include "tools/student/update.hpp"

#include <fmt/core.h>

#include "autograder/platform/files.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/student/read_release.hpp"

namespace motes {
namespace {

class UpdateCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("zip", zip_, "A release, or the folder that it was unpacked into");
        options.flag("--allow-older", allow_older_, "Go back to it, though this copy is newer");
    }

    int run(const Course& course) override {
        const releases::Release release = releases::read_release(zip_);
        const Descriptor lock = lock_file(course.cache / "update.lock");
        fmt::print("{}", releases::update_copy(course.root, release, allow_older_));
        return exit_done;
    }

private:
    std::string zip_;
    bool allow_older_ = false;
};

}  // namespace

std::unique_ptr<Command> update_command() {
    return std::make_unique<UpdateCommand>();
}

}  // namespace motes
