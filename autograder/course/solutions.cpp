#include "autograder/course/solutions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/course/sources.hpp"
#include "autograder/course/toml_table.hpp"
#include "autograder/syntax/outline.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr int mistakes_format = 1;
constexpr int shortcuts_format = 1;

std::vector<std::size_t> occurrences(const std::string& text, const std::string& part,
                                     std::size_t begin, std::size_t end) {
    std::vector<std::size_t> found;
    for (std::size_t at = text.find(part, begin); at < end; at = text.find(part, at + 1)) {
        found.push_back(at);
    }
    return found;
}

/// Each `find` must occur once in the task's own function or, failing that, once in its file.
void make_mistake(const TomlTable& table, const Task& task, const syntax::Outline& outline,
                  Sources& sources) {
    const std::vector<std::string> finds = table.texts("find");
    const std::vector<std::string> replacements = table.texts("replace");
    if (finds.empty() || finds.size() != replacements.size()) {
        table.fail("replace", "give one replacement for each text to find");
    }
    std::string& text = sources.at(task.file);
    syntax::Span body{};
    if (const syntax::Function* function = outline.definition(task.function))
        body = {function->name_span.begin, function->span.end};
    for (std::size_t i = 0; i < finds.size(); ++i) {
        std::vector<std::size_t> found = occurrences(text, finds[i], body.begin, body.end);
        if (found.empty()) found = occurrences(text, finds[i], 0, text.size());
        if (found.size() != 1) {
            table.fail(
                "find",
                fmt::format("'{}' occurs {} times in the reference's {}, and must occur once",
                            finds[i], found.size(), task.function));
        }
        text.replace(found.front(), finds[i].size(), replacements[i]);
        for (std::size_t* edge : {&body.begin, &body.end}) {
            if (*edge > found.front()) *edge += replacements[i].size() - finds[i].size();
        }
    }
}

/// Calls `look_up`, and moves its complaint to the line of `key`.
template <class LookUp>
auto at_line_of(const TomlTable& table, const std::string& key, const LookUp& look_up) {
    try {
        return look_up();
    } catch (const InputError& error) {
        table.fail(key, error.what());
    }
}

}  // namespace

Sources reference_sources(const Assignment& assignment) {
    if (!assignment.is_checked()) return {};
    if (!assignment.has_solution()) {
        throw InputError(fmt::format("this copy of the course has no solutions/{}", assignment.id));
    }
    SourcePaths paths;
    for (const std::string& file : assignment.files)
        paths[file] = assignment.solution_folder() / file;
    return read_sources(paths);
}

std::vector<Mistake> load_mistakes(const Assignment& assignment) {
    const bool is_whole = assignment.has_solution();
    const TomlTable file((is_whole ? assignment.solution_folder() : assignment.recorded_folder()) /
                         "mistakes.toml");
    file.require_format(mistakes_format);
    file.allow_only({"format", "mistake"});
    const Sources reference = is_whole ? reference_sources(assignment) : Sources{};
    std::map<std::string, syntax::Outline> outlines;
    for (const auto& [name, text] : reference) outlines[name] = syntax::read_outline(text);

    std::vector<Mistake> mistakes;
    for (const TomlTable& table : file.tables("mistake")) {
        table.allow_only({"id", "task", "find", "replace", "hint", "section", "preset", "as_case"});
        Mistake mistake{table.text("id"), table.text("task")};
        const Task task = at_line_of(table, "task", [&] { return assignment.task(mistake.task); });
        mistake.hint = replace_all(std::string(trim(table.text("hint"))), "\n", " ");
        mistake.section = table.text("section", task.section);
        mistake.preset = table.text("preset", "");
        at_line_of(table, "preset", [&] { return assignment.preset(mistake.preset); });
        mistake.as_case = table.truth("as_case");
        if (mistake.as_case && assignment.is_project())
            table.fail("as_case", "a project's mistake is shown by the preset of a trial");
        if (shell_word(mistake.id) != mistake.id || mistake.id.find('/') != std::string::npos) {
            table.fail("id", "an id is made of letters, digits and hyphens");
        }
        for (const Mistake& earlier : mistakes) {
            if (earlier.id == mistake.id)
                table.fail("id", fmt::format("'{}' is used twice", mistake.id));
        }
        mistake.place = table.place("id");
        mistake.sources = reference;
        if (is_whole) make_mistake(table, task, outlines[task.file], mistake.sources);
        mistakes.push_back(std::move(mistake));
    }
    return mistakes;
}

std::string mistakes_without_edits(const std::vector<Mistake>& mistakes) {
    const auto in_quotes = [](const std::string& text) {
        return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
    };
    std::string text = fmt::format("format = {}\n", mistakes_format);
    for (const Mistake& mistake : mistakes) {
        text +=
            fmt::format("\n[[mistake]]\nid = {}\ntask = {}\nhint = {}\nsection = {}\npreset = {}\n",
                        in_quotes(mistake.id), in_quotes(mistake.task), in_quotes(mistake.hint),
                        in_quotes(mistake.section), in_quotes(mistake.preset));
        if (mistake.as_case) text += "as_case = true\n";
    }
    return text;
}

std::map<std::string, Sources> alternate_sources(const Assignment& assignment) {
    std::map<std::string, Sources> alternates;
    const std::filesystem::path folder = assignment.solution_folder() / "alternates";
    if (!is_directory(folder)) return alternates;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (!entry.is_directory()) continue;
        Sources sources = read_sources(find_sources(assignment, entry.path()));
        sources.merge(reference_sources(assignment));
        alternates[entry.path().filename().string()] = std::move(sources);
    }
    return alternates;
}

std::map<std::string, Sources> shortcut_sources(const Assignment& assignment) {
    std::map<std::string, Sources> shortcuts;
    const std::filesystem::path path = assignment.solution_folder() / "shortcuts.toml";
    if (!exists(path)) return shortcuts;
    const TomlTable file(path);
    file.require_format(shortcuts_format);
    file.allow_only({"format", "shortcut"});
    const Task whole_file{.id = assignment.files.front(), .file = assignment.files.front()};
    for (const TomlTable& table : file.tables("shortcut")) {
        table.allow_only({"id", "find", "replace"});
        const auto [added, is_new] =
            shortcuts.emplace(table.text("id"), reference_sources(assignment));
        if (!is_new) table.fail("id", fmt::format("'{}' is used twice", added->first));
        make_mistake(table, whole_file, {}, added->second);
    }
    return shortcuts;
}

}  // namespace motes
