#include "autograder/text/outline.hpp"

#include <algorithm>

#include "autograder/text/strings.hpp"

namespace motes {
namespace {

constexpr std::size_t nowhere = std::string::npos;

/// The same text, offset for offset, with comments turned to spaces.
std::string without_comments(std::string text) {
    for (std::size_t at = text.find('/'); at != nowhere; at = text.find('/', at + 1)) {
        const bool is_line = text.compare(at, 2, "//") == 0;
        if (!is_line && text.compare(at, 2, "/*") != 0) continue;
        const std::size_t close = text.find(is_line ? "\n" : "*/", at + 2);
        const std::size_t end = close == nowhere ? text.size() : close + (is_line ? 0 : 2);
        for (std::size_t i = at; i < end; ++i) text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    return text;
}

/// The offset just past the bracket that closes the one at `open`.
std::size_t past_closing(const std::string& text, std::size_t open, char closer) {
    int depth = 0;
    for (std::size_t i = open; i < text.size(); ++i) {
        if (text[i] == text[open]) ++depth;
        if (text[i] == closer && --depth == 0) return i + 1;
    }
    return text.size();
}

struct Mention {
    std::size_t name = nowhere;
    std::size_t follower = nowhere;
};

/// The first `function(...)` that is followed by `wanted`, which is '{' or ';'.
Mention find_mention(const std::string& code, const std::string& function, char wanted) {
    constexpr int most_tries = 200;  // keeps a pathological file from taking quadratic time
    std::size_t at = code.find(function);
    for (int tries = 0; at != nowhere && tries < most_tries;
         at = code.find(function, at + 1), ++tries) {
        const std::size_t open = code.find_first_not_of(" \t\n", at + function.size());
        if ((at > 0 && is_word_character(code[at - 1])) || open == nowhere || code[open] != '(')
            continue;
        const std::size_t follower = code.find_first_of("{;),}", past_closing(code, open, ')'));
        if (follower != nowhere && code[follower] == wanted) return {at, follower};
    }
    return {};
}

}  // namespace

std::optional<Definition> find_definition(const std::string& source, const std::string& function) {
    const std::string code = without_comments(source);
    const Mention mention = find_mention(code, function, '{');
    if (mention.name == nowhere) return std::nullopt;
    const std::string_view before = std::string_view(code).substr(0, mention.name);
    return Definition{static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
                      mention.name, past_closing(code, mention.follower, '}')};
}

std::string find_declaration(const std::string& header, const std::string& function) {
    const std::string code = without_comments(header);
    const Mention mention = find_mention(code, function, ';');
    if (mention.name == nowhere) return "";
    const std::size_t start = code.rfind('\n', mention.name) + 1;
    std::vector<std::string> lines = split_lines(code.substr(start, mention.follower - start));
    for (std::string& line : lines) line = std::string(trim(line));
    return join(lines, " ");
}

bool same_code(const std::string& a, const std::string& b) {
    const auto bare = [](const std::string& text) {
        std::string code = without_comments(text);
        std::erase_if(code, [](char one) { return one == ' ' || one == '\t' || one == '\n'; });
        return code;
    };
    return bare(a) == bare(b);
}

}  // namespace motes
