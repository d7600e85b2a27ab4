#include "autograder/course/hand_work.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>

#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;

bool belongs_to(const HandTask& task, const fs::path& path) {
    return std::any_of(task.files.begin(), task.files.end(), [&](const std::string& wanted) {
        const std::string pattern = wanted.substr(0, wanted.find('/'));
        const fs::path names = wanted.ends_with('/') ? path.parent_path() : path.filename();
        return std::any_of(names.begin(), names.end(), [&](const fs::path& name) {
            return fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
        });
    });
}

bool belongs_to_any(const Assignment& assignment, const fs::path& path) {
    return std::any_of(assignment.hand_tasks.begin(), assignment.hand_tasks.end(),
                       [&](const HandTask& task) { return belongs_to(task, path); });
}

bool is_handed_out(const Assignment& assignment, const fs::path& path) {
    const std::vector<std::string> given{"README.md", "assignment.toml", assignment.name() + ".hpp",
                                         "bulk.hpp",  "bulk.cpp",        "checks",
                                         "scenes",    "recorded"};
    return !path.empty() && std::count(given.begin(), given.end(), path.begin()->string()) > 0;
}

WorkPaths student_work(const Assignment& assignment, const fs::path& from) {
    const fs::path in_a_copy = (from.empty() ? assignment.root : from) / assignment.work_path;
    const fs::path folder = from.empty() || is_directory(in_a_copy) ? in_a_copy : from;
    if (assignment.hand_tasks.empty() || !is_directory(folder)) return {};
    const bool holds_handout = exists(folder / "assignment.toml");

    WorkPaths work;
    std::uint64_t bytes = 0;
    for (fs::recursive_directory_iterator entry(folder,
                                                fs::directory_options::skip_permission_denied);
         entry != end(entry); ++entry) {
        const fs::path path = entry->path().lexically_relative(folder);
        if (path.filename().string().starts_with('.') || path.filename() == "build" ||
            (holds_handout && is_handed_out(assignment, path))) {
            entry.disable_recursion_pending();
        } else if (is_regular_file(entry->symlink_status()) && belongs_to_any(assignment, path)) {
            work[path.string()] = entry->path();
            bytes += entry->file_size();
        }
        if (work.size() > most_work_files || bytes > largest_work) {
            throw InputError(fmt::format("{} holds more to hand in than {} files or {} MB",
                                         folder.string(), most_work_files, largest_work >> 20U));
        }
    }
    return work;
}

}  // namespace motes
