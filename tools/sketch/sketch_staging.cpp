#include "tools/sketch/sketch_staging.hpp"

#include <fmt/core.h>

#include <set>

#include "autograder/compile/staging.hpp"
#include "autograder/platform/files.hpp"
#include "tools/sketch/sketch_files.hpp"

namespace motes {
namespace {

class SketchStager {
public:
    SketchStager(const Course& course, const Sources& sources)
        : course_(course), sources_(sources) {}

    StagedSketch stage() {
        StagedSketch staged;
        for (const auto& [name, text] : sources_) {
            if (is_cpp_name(name)) staged.files[name] = redirected(as_typed(text), name);
        }
        for (const std::string& id : called_) {
            const Assignment assignment = load_assignment(course_.root, id);
            const std::string file = assignment.name() + ".cpp";
            if (!sources_.contains(file)) continue;
            // What `check` forgives in an answer is forgiven here too.
            const Sources forgiven = staged_files(sources_, assignment, course_.root / "framework");
            staged.files[file] = redirected(forgiven.at(file), file);
            staged.answered.push_back(assignment);
        }
        for (const std::string& id : given_) {
            const std::filesystem::path folder = "assignments/" + id;
            for (const auto& entry : std::filesystem::directory_iterator(course_.root / folder)) {
                if (entry.path().extension() == ".hpp")
                    staged.files[folder / entry.path().filename()] = read_file(entry.path());
            }
        }
        return staged;
    }

private:
    std::string redirected(const std::string& text, const std::string& file) {
        std::string result;
        std::size_t done = 0;
        for (const Include& include : includes_in(text)) {
            const std::string line = direct_line(include, file);
            if (line.empty()) continue;
            result += text.substr(done, include.begin - done) + line;
            done = include.end;
        }
        return result + text.substr(done);
    }

    /// "" to leave it as it is.
    std::string direct_line(const Include& include, const std::string& file) {
        const auto naming = [](const std::string& path) { return "#include \"" + path + '"'; };
        if (!include.framework_name().empty()) return naming(include.framework_name());
        if (sources_.contains(included_path(include, file))) return "";
        if (const std::optional<GivenHeader> given = given_header(course_, include)) {
            given_.insert(given->assignment.id);
            if (given->declares_tasks()) called_.insert(given->assignment.id);
            return naming(fmt::format("assignments/{}/{}", given->assignment.id, given->name));
        }
        if (sources_.contains(include.file_name())) return naming(include.file_name());
        if (!include.is_absolute() && include.path.find("../") == std::string::npos) return "";
        return fmt::format(
            "#error \"{} is not in the sketch's folder, and is no assignment's header\"",
            include.file_name());
    }

    const Course& course_;
    const Sources& sources_;
    std::set<std::string> given_;   ///< The assignments of which it includes any header.
    std::set<std::string> called_;  ///< Those of which it includes the tasks.
};

}  // namespace

StagedSketch stage_sketch(const Course& course, const Sources& sources) {
    return SketchStager(course, sources).stage();
}

}  // namespace motes
