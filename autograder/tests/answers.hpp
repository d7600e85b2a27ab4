// Answers for tests, made by editing a reference solution, and a copy of the course to spoil.
#pragma once

#include <algorithm>

#include "autograder/course/solutions.hpp"
#include "autograder/judge.hpp"
#include "autograder/syntax/outline.hpp"

namespace motes {

/// `sources` with `statements` put at the start of `function`'s body, and `preamble` above all.
inline Sources starting_with(Sources sources, const std::string& function,
                             const std::string& statements, const std::string& preamble = "") {
    for (auto& [name, text] : sources) {
        const auto definition = find_definition(text, function);
        if (!definition) continue;
        text.insert(text.find('{', definition->begin) + 1, statements);
        text.insert(0, preamble);
    }
    return sources;
}

inline const TaskResult& task_in(const Result& result, const std::string& id) {
    const auto found = std::find_if(result.tasks.begin(), result.tasks.end(),
                                    [&](const TaskResult& task) { return task.id == id; });
    return result.tasks.at(found - result.tasks.begin());
}

/// The ways of confining that this machine offers. Where there is none, the test that asks fails.
inline std::vector<Isolation> isolations() {
    std::vector<Isolation> offered;
    if (has_landlock()) offered.push_back(Isolation::landlock);
    if (is_root()) offered.push_back(Isolation::users);
    if (offered.empty() || !can_filter_system_calls())
        throw std::runtime_error("this test confines, which needs seccomp, and Landlock or root");
    return offered;
}

struct Edit {
    std::string task;
    std::string find;  ///< Its first occurrence in the task's function, or else in its shader.
    std::string replace;
};

inline Sources edited_reference(const Assignment& assignment, const std::vector<Edit>& edits) {
    Sources sources = reference_sources(assignment);
    for (const Edit& edit : edits) {
        std::string& text = sources.at(assignment.task(edit.task).file);
        const std::size_t start = find_definition(text, edit.task).value_or(Definition{}).begin;
        text.replace(text.find(edit.find, start), edit.find.size(), edit.replace);
    }
    return sources;
}

/// What `check` makes of the reference with these edits: a result for each edit's task.
inline std::vector<TaskResult> verdicts_on(const std::string& id, const std::vector<Edit>& edits) {
    const Course course = Course::locate();
    const Judge judge(course, course.assignment(id), Sandbox::limits_only(course));
    const Build build = judge.builder().build(edited_reference(judge.assignment(), edits));
    std::vector<TaskResult> results;
    results.reserve(edits.size());
    for (const Edit& edit : edits)
        results.push_back(judge.judge(build, {.only_task = edit.task}).tasks.at(0));
    return results;
}

/// Some of the course's folders in a scratch folder, sharing the built programs.
class CourseCopy {
public:
    explicit CourseCopy(const std::vector<std::string>& parts) : course_(Course::locate()) {
        for (const std::string& part : parts) {
            std::filesystem::create_directories((folder_ / part).parent_path());
            std::filesystem::copy(course_.root / part, folder_ / part,
                                  std::filesystem::copy_options::recursive);
        }
        course_.root = folder_.path();
    }

    /// One assignment, with its solution and lecture.
    explicit CourseCopy(const std::string& id)
        : CourseCopy(std::vector<std::string>{"framework", "assignments/" + id, "solutions/" + id,
                                              "lectures"}) {}

    /// How to run `motes` on this copy, from its root.
    Launch command(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), course_.programs / "motes");
        return {arguments, course_.root, {{"MOTES_ROOT", course_.root}}};
    }
    Finished motes(const std::vector<std::string>& arguments) const {
        return run(command(arguments));
    }

    const Course& course() const { return course_; }

    /// Replaces the first `from` in a file, which must have one.
    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = read_file(folder_ / file);
        write_file(folder_ / file, text.replace(text.find(from), from.size(), to));
    }

private:
    ScratchFolder folder_;
    Course course_;
};

}  // namespace motes
