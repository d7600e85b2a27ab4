#include "tools/sketch/sketch_files.hpp"

#include <fmt/core.h>

#include <set>

#include "autograder/course/starters.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/syntax/tokens.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/sketch/sketchbook.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

class SketchReader {
public:
    SketchReader(const Course& course, const fs::path& folder, SketchAnswers answers)
        : course_(course), folder_(folder), answers_(answers) {}

    WatchedFiles read() {
        take(sketch_file, folder_ / sketch_file);
        return files_;
    }

private:
    bool is_own(const fs::path& path) const {
        std::error_code unreachable;
        return path.is_relative() && !path.empty() && *path.begin() != ".." &&
               is_regular_file(folder_ / path, unreachable);
    }

    void take(const std::string& name, const fs::path& path) {
        if (!files_.sources.emplace(name, path).second || !is_cpp_name(name)) return;
        const std::string text = read_sources({{name, path}}).at(name);
        for (const Include& include : includes_in(text)) {
            if (include.framework_name().empty()) follow(include, name);
        }
        for (const fs::path& named : paths_named_in(text)) take_named(named);
    }

    void follow(const Include& include, const std::string& from) {
        const std::string path = included_path(include, from);
        if (is_own(path)) return take(path, folder_ / path);
        if (const std::optional<GivenHeader> given = given_header(course_, include)) {
            if (given->declares_tasks()) take_answer(given->assignment);
        } else if (is_own(include.file_name())) {  // as an answer's headers are, once handed in
            take(include.file_name(), folder_ / include.file_name());
        }
    }

    /// Other files are left alone, since a sketch that wrote one would start itself again.
    void take_named(const fs::path& path) {
        const auto ends = [&](const char* ending) {
            return same_file_name(path.extension(), ending) && is_own(path);
        };
        if (ends(".glsl") || ends(".vert") || ends(".frag")) take(path, folder_ / path);
        if (ends(".png") || ends(".jpg") || ends(".jpeg")) files_.others.push_back(folder_ / path);
    }

    void take_answer(const Assignment& named) {
        const std::string file = named.name() + ".cpp";
        if (is_own(file)) return take(file, folder_ / file);
        if (answers_ == SketchAnswers::handed_in || files_.sources.contains(file)) return;
        const Assignment assignment = load_assignment(named.root, named.id);
        SourcePaths paths = student_paths(assignment);
        if (!paths.contains(file)) return;
        if (answers_ == SketchAnswers::own_or_reference && assignment.has_solution() &&
            read_sources(paths).at(file) == starter_sources(assignment).at(file)) {
            paths[file] = assignment.solution_folder() / file;
        }
        for (const auto& [name, path] : paths) {
            if (!is_cpp_name(name)) continue;
            const auto [kept, is_new] = files_.sources.emplace(name, path);
            if (!is_new && !equivalent(kept->second, path) &&
                read_file(kept->second) != read_file(path)) {
                throw InputError(fmt::format("the sketch uses both {} and {}; rename one of them",
                                             kept->second.string(), path.string()));
            }
        }
    }

    const Course& course_;
    const fs::path& folder_;
    SketchAnswers answers_;
    WatchedFiles files_;
};

}  // namespace

WatchedFiles sketch_files(const Course& course, const fs::path& folder, SketchAnswers answers) {
    if (!is_regular_file(folder / sketch_file))
        throw InputError(fmt::format("there is no {} in {}", sketch_file, folder.string()));
    return SketchReader(course, folder, answers).read();
}

std::optional<GivenHeader> given_header(const Course& course, const Include& include) {
    const std::string name = include.file_name();
    if (!name.ends_with(".hpp") || !include.framework_name().empty()) return std::nullopt;
    std::optional<GivenHeader> found;
    for (const std::string& id : course.assignment_ids()) {
        GivenHeader header{{course.root, id}, name};
        std::error_code unreachable;
        if (!is_regular_file(header.assignment.folder() / name, unreachable)) continue;
        if (include.path.ends_with(fmt::format("{}/{}", id, name))) return header;
        if (header.declares_tasks() && (include.quoted || include.path == name)) found = header;
    }
    return found;
}

std::vector<fs::path> paths_named_in(const std::string& code) {
    std::set<fs::path> paths;
    for (const Include& include : includes_in(code)) {
        if (include.may_be_own()) paths.insert(fs::path(include.path).lexically_normal());
    }
    for (const syntax::Token& token : syntax::tokenize(code)) {
        if (token.text.size() <= 2 || !token.text.starts_with('"')) continue;
        const fs::path path =
            fs::path(token.text.substr(1, token.text.size() - 2)).lexically_normal();
        if (path.has_extension()) paths.insert(path);
    }
    return {paths.begin(), paths.end()};
}

std::string included_path(const Include& include, const std::string& from) {
    return (fs::path(from).parent_path() / include.path).lexically_normal();
}

}  // namespace motes
