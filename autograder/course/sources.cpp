#include "autograder/course/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/course/includes.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

std::vector<Include> includes_of(const fs::path& file, const Assignment& assignment) {
    std::error_code unreadable;  // read_sources names the cause
    if (!is_cpp_name(file.string()) || file_size(file, unreadable) > largest_source) return {};
    return own_includes(decode_text(read_file(file)), assignment);
}

/// Where `include` leads from the folder `from`, or else a file of its name there. Never a link,
/// nor anything outside `top`.
fs::path included_file(const Include& include, const fs::path& from, const fs::path& top) {
    std::error_code ignored;
    for (const fs::path& folder : {(from / include.path).parent_path(), from}) {
        const fs::path way = relative(folder, top, ignored);
        if (way.empty() || *way.begin() == ".." || *way.begin() == "solutions") continue;
        for (const auto& entry : fs::directory_iterator(folder, ignored)) {
            if (same_file_name(entry.path().filename().string(), include.file_name()) &&
                is_regular_file(entry.symlink_status())) {
                return entry.path();
            }
        }
    }
    return {};
}

SourcePaths with_own_headers(SourcePaths paths, const Assignment& assignment, const fs::path& top) {
    std::vector<fs::path> unread;
    for (const auto& [name, path] : paths) unread.push_back(path);
    while (!unread.empty() && paths.size() < assignment.files.size() + most_own_headers) {
        const fs::path file = unread.back();
        unread.pop_back();
        for (const Include& include : includes_of(file, assignment)) {
            const fs::path found = included_file(include, file.parent_path(), top);
            if (!found.empty() && paths.emplace(found.filename().string(), found).second)
                unread.push_back(found);
        }
    }
    return paths;
}

}  // namespace

SourcePaths student_paths(const Assignment& assignment) {
    SourcePaths paths;
    for (const std::string& file : assignment.files) {
        if (exists(assignment.student_path(file))) paths[file] = assignment.student_path(file);
    }
    return with_own_headers(paths, assignment, assignment.root);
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
                if (entry.is_symlink() || name[0] == '.') continue;
                // In a whole checkout, the answer is the student's file and not the reference.
                const bool is_ours = name == "solutions" && exists(parent / "assignments");
                if (entry.is_directory() && !is_ours) next_level.push_back(entry.path());
                for (const std::string& wanted : assignment.files) {
                    if (!same_file_name(name, wanted) || paths.contains(wanted)) continue;
                    if (!entry.is_regular_file() || found.emplace(wanted, entry.path()).second)
                        continue;
                    throw InputError(fmt::format("both {} and {} could be the answer",
                                                 found[wanted].string(), entry.path().string()));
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
    return with_own_headers(paths, assignment, folder);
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
