#include "tools/cli/commands.hpp"
#include "tools/cli/graphics/demo_supervisor.hpp"

namespace motes {
namespace {

class DemoCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("assignment", request_.assignment, "01 or its name; none for the gallery");
        for_each_demo_option(request_, [&options](const char* name, auto& value, const char* help) {
            options.optional(name, value, help);
        });
    }

    int run(const Course& course) override {
        check_request(request_, course);
        return supervise_viewer(course, request_);
    }

private:
    DemoRequest request_;
};

}  // namespace

std::unique_ptr<Command> demo_command() {
    return std::make_unique<DemoCommand>();
}

}  // namespace motes
