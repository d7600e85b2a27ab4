#include "autograder/compile/staging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "autograder/course/includes.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/text/strings.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

/// What to write in place of `include`, or "" to leave it.
std::string direct_include(const Include& include, const Sources& sources,
                           const Assignment& assignment) {
    const auto naming = [](const std::string& name) { return "#include \"" + name + '"'; };
    const std::string header = assignment.name() + ".hpp";
    if (same_file_name(include.file_name(), header)) return naming(header);
    if (!include.framework_name().empty()) return naming(include.framework_name());
    if (!include.quoted && !include.is_absolute()) return "";
    for (const auto& [name, text] : sources) {
        if (same_file_name(name, include.file_name()) && name != assignment.name() + ".cpp")
            return naming(name);
    }
    const bool climbs = include.path.find("../") != std::string::npos;
    if (!climbs && (!include.is_absolute() || include.path.starts_with("/usr/include/"))) return "";
    return fmt::format("#error \"{} is not handed in. Keep your own headers beside {}.cpp\"",
                       include.file_name(), assignment.name());
}

void stage_framework(const std::string& text, const fs::path& root, const fs::path& given,
                     Sources& staged) {
    for (const Include& include : includes_in(text)) {
        const std::string name = include.framework_name();
        if (name.empty() || staged.contains(name) || exists(given / name)) continue;
        if (is_regular_file(root / name))
            stage_framework(staged[name] = read_file(root / name), root, given, staged);
    }
}

/// The offset just past the comment, literal, directive, word or single character at `at`.
std::size_t past_piece(const std::string& text, std::size_t at) {
    const auto past = [&](std::string_view closer, std::size_t from) {
        return std::min(text.find(closer, from), text.size()) + closer.size();
    };
    if (text.compare(at, 2, "//") == 0 || text.compare(at, 8, "#include") == 0)
        return past("\n", at);
    if (text.compare(at, 2, "/*") == 0) return past("*/", at + 2);
    if (text[at] == '"') return std::min(text.find_first_of("\"\n", at + 1), text.size()) + 1;
    std::size_t end = at;
    while (end < text.size() && is_word_character(text[end])) ++end;
    return std::max(end, at + 1);
}

bool reaches_outside(std::string_view word, std::string_view after) {
    static const std::set<std::string_view> always{
        "fopen", "freopen", "ofstream", "ifstream", "fstream", "filesystem", "tmpfile",
        "popen", "mkstemp", "opendir",  "mkdir",    "unlink",  "chdir"};
    // These are also good names for a student's own functions.
    static const std::set<std::string_view> given_a_name{"open", "creat", "remove", "rename",
                                                         "system"};
    return always.contains(word) || (given_a_name.contains(word) && after.starts_with("(\"")) ||
           (word == "fork" && after.starts_with("()"));
}

}  // namespace

std::string as_typed(std::string text) {
    if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; }))
        return text;
    // In Shift-JIS, Big5 and GBK a character can end in the byte of a backslash. Misread at the end
    // of a comment, it would swallow the next line.
    for (std::size_t at = text.find('\\', 1); at != std::string::npos;
         at = text.find('\\', at + 1)) {
        const std::size_t next = std::min(text.find_first_not_of(" \t", at + 1), text.size());
        if (static_cast<unsigned char>(text[at - 1]) >= 0x80 && text[next] == '\n') text[at] = ' ';
    }
    for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
                              "\u2008", "\u2009", "\u200A", "\u202F", "\u205F", "\u3000"}) {
        text = replace_all(std::move(text), space, " ");
    }
    for (const char* unseen :
         {"\u00AD", "\u200B", "\u200C", "\u200D", "\u200E", "\u200F", "\u2060", "\uFEFF"}) {
        text = replace_all(std::move(text), unseen, "");
    }
    for (const char* minus : {"\u2212", "\u2010", "\u2011", "\u2013"})
        text = replace_all(std::move(text), minus, "-");
    // Elsewhere they may be part of a string.
    for (const std::string& line : split_lines(text)) {
        if (!line.starts_with("#include \u201C")) continue;
        const std::string straight = replace_all(replace_all(line, "\u201C", "\""), "\u201D", "\"");
        text.replace(text.find(line), line.size(), straight);
    }
    return replace_all(std::move(text), "\u2217", "*");
}

Sources staged_files(const Sources& sources, const Assignment& assignment, const fs::path& given) {
    Sources staged;
    for (const auto& [name, original] : sources) {
        // A copy of a header that the course gives out yields to the course's.
        const bool is_given = exists(given / name) && exists(assignment.folder() / name);
        if (!is_cpp_name(name) || is_given) continue;
        const std::string text = as_typed(original);
        std::string& rewritten = staged[name];
        std::size_t done = 0;
        for (const Include& include : includes_in(text)) {
            const std::string direct = direct_include(include, sources, assignment);
            if (direct.empty()) continue;
            rewritten += text.substr(done, include.begin - done) + direct;
            done = include.end;
        }
        rewritten += text.substr(done);
        stage_framework(text, assignment.root, given, staged);
    }
    return staged;
}

std::string confinement_warnings(const Sources& sources) {
    std::vector<std::string> warnings;
    for (const auto& [name, text] : sources) {
        for (std::size_t at = 0, end = 0; is_cpp_name(name) && at < text.size(); at = end) {
            end = std::min(past_piece(text, at), text.size());
            const std::string_view word = std::string_view(text).substr(at, end - at);
            if (!reaches_outside(word, std::string_view(text).substr(end))) continue;
            const std::string_view before = std::string_view(text).substr(0, at);
            warnings.push_back(fmt::format(
                "{}:{}: warning: {}, so '{}' can fail there and cost the task. Take it out before "
                "you hand in; printf is safe.",
                name, std::count(before.begin(), before.end(), '\n') + 1, confinement_notice,
                word));
            break;
        }
    }
    return join(warnings, "\n");
}

}  // namespace motes
