#include "autograder/compile/compiler_messages.hpp"

#include <fmt/core.h>

#include <cctype>

#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"

namespace motes {
namespace {

constexpr int most_messages = 3;
constexpr std::size_t longest_message_line = 400;

/// "file:14:3" if `line` starts with such a place, or else "".
std::string place_in(const std::string& line, const std::string& file) {
    const std::size_t digits = file.size() + 1;
    if (!line.starts_with(file + ':') ||
        std::isdigit(static_cast<unsigned char>(line[digits])) == 0)
        return "";
    std::string place = line.substr(0, line.find_first_not_of("0123456789:", digits));
    if (place.ends_with(':')) place.pop_back();
    return place;
}

/// The compiler quotes source under a message, and GCC indents it. Clang's quote need not be.
bool is_quoted_source(const std::string& line) {
    return line.starts_with(' ') || line.find(": ") == std::string::npos;
}

/// GCC names the student's line before an error inside a template, and Clang after it.
std::string nearest_place(const std::vector<std::string>& lines, std::size_t index,
                          const std::string& file) {
    for (std::size_t i = index; i-- > 0;) {
        if (lines[i].find("required from here") != std::string::npos)
            return place_in(lines[i], file);
    }
    for (std::size_t i = index; i < lines.size(); ++i) {
        if (!place_in(lines[i], file).empty()) return place_in(lines[i], file);
    }
    for (std::size_t i = index; i-- > 0;) {
        const std::size_t at = lines[i].find("from " + file + ':');
        if (at != std::string::npos) return place_in(lines[i].substr(at + 5), file);
    }
    return "";
}

}  // namespace

std::string with_short_types(std::string text) {
    for (const char* size : {"2", "3"}) {
        const std::string name = fmt::format("Vec{}", size);
        for (const char* qualifier :
             {", glm::packed_highp", ", (glm::qualifier)0", ", defaultp", ""}) {
            text = replace_all(text, fmt::format("glm::vec<{}, double{}>", size, qualifier), name);
        }
        text = replace_all(text, fmt::format("motes::{}", name), name);
        text =
            replace_all(text, fmt::format("'{0}' {{aka '{0}'}}", name), fmt::format("'{}'", name));
    }
    return text;
}

std::string student_messages(const std::string& output, const std::string& file,
                             const std::string& severity) {
    const std::vector<std::string> lines = split_lines(output);
    std::vector<std::string> kept;
    int shown = 0;
    bool in_message = false;  // among the notes of a message that is shown
    bool quoting = false;     // the line above was kept, so its quoted source is too
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string& line = lines[i];
        if (is_quoted_source(line)) {
            if (quoting && !trim(line).starts_with("from ") && !line.ends_with('.'))
                kept.push_back(line);
            continue;
        }
        const bool is_theirs = !place_in(line, file).empty();
        const std::size_t label = line.find(' ' + severity + ": ");
        quoting = false;
        if (line.find(": note: ") != std::string::npos) {
            quoting = in_message && is_theirs &&
                      line.find("mismatched types") == std::string::npos &&
                      line.find("note:   ") == std::string::npos;
            if (quoting) kept.push_back(line);
        } else if (label == std::string::npos) {
            in_message = in_message && line.find("warning: ") == std::string::npos;
        } else {
            const std::string place =
                is_theirs ? place_in(line, file) : nearest_place(lines, i, file);
            in_message = !place.empty();
            if (in_message && ++shown > most_messages) break;
            if (in_message) kept.push_back(place + ':' + line.substr(label));
            quoting = is_theirs;
        }
    }
    for (std::string& line : kept) line = printable(with_short_types(line), longest_message_line);
    return printable(join(kept, "\n"));
}

}  // namespace motes
