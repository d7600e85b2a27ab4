#include "autograder/course/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/platform/files.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;

SourcePaths student_paths(const Assignment& assignment) {
    SourcePaths paths;
    for (const std::string& file : assignment.files) {
        if (exists(assignment.student_path(file))) paths[file] = assignment.student_path(file);
    }
    return paths;
}

SourcePaths find_sources(const Assignment& assignment, const fs::path& folder) {
    if (!is_directory(folder)) throw InputError(fmt::format("no folder {}", folder.string()));
    SourcePaths paths;
    // Level by level, so that the search can stop before it wanders through a build folder.
    std::vector<fs::path> level{folder};
    while (!level.empty() && paths.size() < assignment.files.size()) {
        std::vector<fs::path> next_level;
        SourcePaths found;
        for (const fs::path& parent : level) {
            for (const auto& entry :
                 fs::directory_iterator(parent, fs::directory_options::skip_permission_denied)) {
                const std::string name = entry.path().filename().string();
                if (entry.is_symlink() || name[0] == '.' || paths.contains(name)) continue;
                // In a whole checkout, the answer is the student's file and not the reference.
                const bool is_ours = name == "solutions" && exists(parent / "assignments");
                if (entry.is_directory() && !is_ours) next_level.push_back(entry.path());
                const bool is_wanted =
                    entry.is_regular_file() &&
                    std::count(assignment.files.begin(), assignment.files.end(), name) > 0;
                if (is_wanted && !found.emplace(name, entry.path()).second) {
                    throw InputError(fmt::format("both {} and {} could be the answer",
                                                 found[name].string(), entry.path().string()));
                }
            }
        }
        paths.merge(found);
        level = std::move(next_level);
    }
    if (paths.empty()) {
        throw InputError(
            fmt::format("no {} under {}", join(assignment.files, " or "), folder.string()));
    }
    return paths;
}

Sources read_sources(const SourcePaths& paths) {
    Sources sources;
    for (const auto& [name, path] : paths) {
        std::error_code missing;  // read_file names the cause
        if (file_size(path, missing) > largest_source && !missing) {
            throw InputError(fmt::format("{} is larger than the limit of {} MB", path.string(),
                                         largest_source >> 20U));
        }
        sources[name] = decode_text(read_file(path));
    }
    return sources;
}

}  // namespace motes
