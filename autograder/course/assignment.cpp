#include "autograder/course/assignment.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/course/toml_table.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr int assignment_format = 1;

std::vector<std::string> read_file_names(const TomlTable& table, const std::string& source) {
    if (!table.has("files")) return {source};
    std::vector<std::string> files = table.texts("files");
    if (files.empty()) table.fail("files", "name at least one file");
    for (const std::string& file : files) {
        if (file.empty() || file[0] == '.' || file.find('/') != std::string::npos) {
            table.fail("files", fmt::format("'{}' must be a plain file name", file));
        }
        if (file.ends_with(".cpp") && file != source) {
            table.fail("files", fmt::format("the one C++ file must be called {}", source));
        }
    }
    return files;
}

Task read_task(const TomlTable& table, const Assignment& assignment) {
    table.allow_only({"id", "points", "optional", "file", "section", "function"});
    Task task{table.text("id"),        table.number("points", 0.01, 1000),
              table.truth("optional"), table.text("file", assignment.files.front()),
              table.text("section"),   table.place("id")};
    if (task.id.empty() || !std::all_of(task.id.begin(), task.id.end(), is_word_character)) {
        table.fail("id", fmt::format("'{}' must be the name of a function", task.id));
    }
    if (assignment.is_project() != table.has("function")) {
        table.fail("function",
                   assignment.is_project()
                       ? "a milestone must name the function that it is about"
                       : "only a project's milestones have a function besides their id");
    }
    task.function = table.text("function", task.id);
    if (std::count(assignment.files.begin(), assignment.files.end(), task.file) == 0) {
        table.fail("file", fmt::format("'{}' is not among the assignment's files", task.file));
    }
    for (const Task& earlier : assignment.tasks) {
        if (earlier.id == task.id) table.fail("id", fmt::format("'{}' is listed twice", task.id));
    }
    return task;
}

Preset read_preset(const TomlTable& table, const Assignment& assignment) {
    table.allow_only({"name", "scene", "about", "set", "steps"});
    const std::string name = table.text("name");
    for (const Preset& earlier : assignment.presets) {
        if (earlier.name == name) table.fail("name", fmt::format("'{}' is listed twice", name));
    }
    return {name,
            table.text("scene", name),
            table.text("about"),
            table.as_texts("set"),
            static_cast<int>(table.number("steps", 0, 1e7, 100)),
            table.place("name")};
}

}  // namespace

bool Assignment::is_project() const {
    return id.size() > 1 && id[0] == 'p' && id[1] >= '0' && id[1] <= '9';
}

std::string Assignment::number() const {
    return id.substr(0, id.find('-'));
}

std::string Assignment::name() const {
    return replace_all(id.substr(id.find('-') + 1), "-", "_");
}

bool Assignment::has_solution() const {
    return is_directory(solution_folder());
}

std::filesystem::path Assignment::student_path(const std::string& file) const {
    return file.ends_with(".cpp") ? folder() / file : root / "starter_shaders" / id / file;
}

std::string Assignment::lecture(const std::string& section) const {
    return fmt::format("lectures/{}.md{}{}", id, section.empty() ? "" : "#", section);
}

const Task& Assignment::task(const std::string& task_id) const {
    std::vector<std::string> known;
    for (const Task& candidate : tasks) {
        if (candidate.id == task_id) return candidate;
        known.push_back(candidate.id);
    }
    throw InputError(
        fmt::format("no task '{}' in {}; its tasks are {}", task_id, id, join(known, ", ")));
}

const Preset& Assignment::preset(const std::string& preset_name) const {
    std::vector<std::string> known;
    for (const Preset& candidate : presets) {
        if (preset_name.empty() || candidate.name == preset_name) return candidate;
        known.push_back(candidate.name);
    }
    throw InputError(fmt::format("no preset '{}' in {}; its presets are {}", preset_name, id,
                                 join(known, ", ")));
}

Assignment load_assignment(const std::filesystem::path& root, const std::string& id) {
    Assignment assignment{root, id};
    const TomlTable table(assignment.folder() / "assignment.toml");
    table.require_format(assignment_format);
    table.allow_only(
        {"format", "title", "gpu", "files", "cpu_seconds", "memory_mb", "task", "preset"});
    assignment.title = table.text("title");
    assignment.gpu = table.truth("gpu");
    assignment.files = read_file_names(table, assignment.name() + ".cpp");
    assignment.cpu_seconds = static_cast<int>(table.number("cpu_seconds", 1, 600, 2));
    assignment.memory_mb = static_cast<int>(table.number("memory_mb", 16, 65536, 256));
    for (const TomlTable& task : table.tables("task")) {
        assignment.tasks.push_back(read_task(task, assignment));
    }
    for (const TomlTable& preset : table.tables("preset")) {
        assignment.presets.push_back(read_preset(preset, assignment));
    }
    if (assignment.tasks.empty()) table.fail("task", "there must be at least one [[task]]");
    if (assignment.presets.empty()) table.fail("preset", "there must be at least one [[preset]]");
    return assignment;
}

}  // namespace motes
