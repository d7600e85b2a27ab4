#include <fmt/core.h>

#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/graphics/demo_supervisor.hpp"
#include "tools/sketch/sketchbook.hpp"

namespace motes {
namespace {

class SketchCommand : public Command {
public:
    void declare(Options& options) override {
        options.optional("name", name_, "Its folder under sketches/; none for a list");
        options.optional("--from", from_, "Run the sketch.cpp in this folder instead");
        for_each_playing_option(request_,
                                [&options](const char* name, auto& value, const char* help) {
                                    options.optional(name, value, help);
                                });
    }

    int run(const Course& course) override {
        const Sketchbook book(course.root);
        if (name_.empty() && from_.empty() && request_ == DemoRequest{}) return list(book);
        if (name_.empty() == from_.empty())
            throw InputError("give a sketch's name, as in ./motes sketch comet, or else --from");
        request_.sketch = from_.empty() ? book.folder(name_) : folder_from();
        check_request(request_, course);
        if (from_.empty() && book.start(request_.sketch)) {
            fmt::print(stderr, "Started {}. Edit it, and each save runs it again.\n",
                       shown_path(std::filesystem::path(request_.sketch) / sketch_file));
        }
        return supervise_viewer(course, request_);
    }

private:
    static std::string shown_path(const std::filesystem::path& path) {
        const std::string from_here = proximate(path);
        return printable(from_here.starts_with("..") ? path.string() : from_here);
    }

    static int list(const Sketchbook& book) {
        const std::string own = printable(join(book.names(), ", "));
        fmt::print(
            "Your sketches: {}\nExamples: {}\n"
            "./motes sketch NAME runs one. A new name starts a sketch, and an example's name "
            "starts "
            "from a copy of it.\n",
            own.empty() ? "none yet" : own, join(book.examples(), ", "));
        return exit_done;
    }

    std::filesystem::path folder_from() const {
        std::filesystem::path folder =
            std::filesystem::weakly_canonical(absolute(std::filesystem::path(from_)));
        if (folder.filename() == sketch_file || !folder.has_filename())
            folder = folder.parent_path();
        if (!is_regular_file(folder / sketch_file))
            throw InputError(fmt::format("there is no {} in {}", sketch_file, from_));
        return folder;
    }

    std::string name_;
    std::string from_;
    DemoRequest request_;
};

}  // namespace

std::unique_ptr<Command> sketch_command() {
    return std::make_unique<SketchCommand>();
}

}  // namespace motes
