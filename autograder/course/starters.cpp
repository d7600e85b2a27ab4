#include "autograder/course/starters.hpp"

#include <fmt/core.h>

#include "autograder/course/solutions.hpp"
#include "autograder/course/sources.hpp"
#include "autograder/course/toml_table.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/text/digest.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr int starters_format = 1;

struct Split {
    std::string starter;
    std::vector<std::string> secrets;
};

Split split_solution(const std::string& solution, const std::string& file) {
    Split split;
    std::string open;  // "SOLUTION" or "HELPER" while inside a region
    bool has_placeholder = false;
    int number = 0;
    const auto fail = [&](const char* cause) {
        throw InputError(fmt::format("{}:{}: {}", file, number, cause));
    };
    for (const std::string& line : split_lines(solution)) {
        ++number;
        const std::string_view words = trim(line);
        const std::string indent = line.substr(0, line.find_first_not_of(" \t"));
        if (words.starts_with("// BEGIN ")) {
            if (!open.empty()) fail("a region begins inside another");
            open = words.substr(9);
            if (open != "SOLUTION" && open != "HELPER") fail("a region is a SOLUTION or a HELPER");
            has_placeholder = false;
            split.secrets.emplace_back();
        } else if (words.starts_with("// END ")) {
            if (words.substr(7) != open) fail("this END matches no BEGIN");
            if (open == "SOLUTION" && !has_placeholder)
                split.starter += indent + "not_started();\n";
            open.clear();
        } else if (open.empty()) {
            // A removed helper would otherwise leave two blank lines.
            if (!line.empty() || !split.starter.ends_with("\n\n")) split.starter += line + '\n';
        } else if (words.starts_with("//>")) {
            split.starter += fmt::format("{}//{}\n", indent, words.substr(3));
        } else if (words.starts_with("//= ")) {
            split.starter += fmt::format("{}{}\n", indent, words.substr(4));
            has_placeholder = true;
        } else {
            split.secrets.back() += line + '\n';
        }
    }
    if (!open.empty()) fail("the last region has no END");
    return split;
}

/// Remembers what was last written, which is how an old starter is told from an edited one.
std::filesystem::path ledger_path(const Assignment& assignment) {
    return assignment.solution_folder() / "starters.toml";
}

std::map<std::string, std::string> read_ledger(const Assignment& assignment) {
    if (!exists(ledger_path(assignment))) return {};
    const TomlTable ledger(ledger_path(assignment));
    ledger.require_format(starters_format);
    return ledger.as_texts("written");
}

std::string digest_of_text(const std::string& text) {
    return Digest().add(text).hex();
}

}  // namespace

std::string make_starter(const std::string& solution, const std::string& file) {
    return split_solution(solution, file).starter;
}

std::vector<std::string> secret_regions(const std::string& solution, const std::string& file) {
    return split_solution(solution, file).secrets;
}

Sources starter_sources(const Assignment& assignment) {
    if (assignment.is_checked() && !assignment.has_solution()) {
        return read_sources(find_sources(assignment, assignment.recorded_folder() / "starters"));
    }
    Sources sources = reference_sources(assignment);
    for (auto& [file, text] : sources) {
        text = make_starter(text, (assignment.solution_folder() / file).string());
    }
    return sources;
}

std::vector<std::string> stale_starters(const Assignment& assignment) {
    std::map<std::string, std::string> ledger = read_ledger(assignment);
    std::vector<std::string> stale;
    for (const auto& [file, text] : starter_sources(assignment)) {
        if (ledger[file] != digest_of_text(text)) stale.push_back(file);
    }
    return stale;
}

std::vector<std::string> write_starters(const Assignment& assignment) {
    std::map<std::string, std::string> ledger = read_ledger(assignment);
    const Sources present = read_sources(student_paths(assignment));
    std::vector<std::string> edited;
    std::string text =
        fmt::format("# Written by `motes starters`.\nformat = {}\n\n[written]\n", starters_format);
    for (const auto& [file, starter] : starter_sources(assignment)) {
        const auto found = present.find(file);
        const bool is_current = found != present.end() && found->second == starter;
        if (is_current || found == present.end() || digest_of_text(found->second) == ledger[file]) {
            if (!is_current) write_file(assignment.student_path(file), starter);
            ledger[file] = digest_of_text(starter);
        } else {
            edited.push_back(file);
        }
        text += fmt::format("\"{}\" = \"{}\"\n", file, ledger[file]);
    }
    if (assignment.is_checked()) write_file(ledger_path(assignment), text);
    return edited;
}

}  // namespace motes
