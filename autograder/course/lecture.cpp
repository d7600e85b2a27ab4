#include "autograder/course/lecture.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>

#include "autograder/platform/files.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"

namespace motes {
namespace {

/// A fenced block counts as one.
struct MarkdownLine {
    enum class Kind { prose, heading, code };
    Kind kind;
    std::string text;
};

std::vector<MarkdownLine> classify_lines(const std::string& markdown) {
    std::vector<MarkdownLine> lines;
    bool in_fence = false;
    for (const std::string& line : split_lines(markdown)) {
        const std::size_t hashes = line.find_first_not_of('#');
        if (trim(line).starts_with("```")) {
            in_fence = !in_fence;
            if (in_fence) lines.push_back({MarkdownLine::Kind::code, ""});
        } else if (in_fence) {
            lines.back().text += line + '\n';
        } else if (hashes > 0 && hashes != std::string::npos && line[hashes] == ' ') {
            lines.push_back({MarkdownLine::Kind::heading, std::string(trim(line.substr(hashes)))});
        } else {
            lines.push_back({MarkdownLine::Kind::prose, line});
        }
    }
    return lines;
}

/// Divides the prose under a Predict heading into its question and its folded answer.
void settle_prediction(const std::string& prose, LectureStep& step) {
    step.question = trim(prose.substr(0, prose.find("<details")));
    constexpr std::string_view opener = "</summary>";
    const std::size_t begin = prose.find(opener);
    if (begin == std::string::npos) return;
    const std::string rest = prose.substr(begin + opener.size());
    step.answer = trim(rest.substr(0, rest.find("</details>")));
}

bool shows_a_demo(const std::vector<std::string>& words) {
    return words.size() > 1 && words[0] == "demo" &&
           std::find(words.begin(), words.end(), "--headless") == words.end();
}

}  // namespace

std::vector<std::vector<std::string>> commands_in(const std::string& code) {
    constexpr std::string_view program = "./motes ";
    std::vector<std::vector<std::string>> commands;
    for (const std::string& line : split_lines(replace_all(code, "\\\n", " "))) {
        if (!trim(line).starts_with(program)) continue;
        std::istringstream words(
            line.substr(0, line.find(" #")).substr(line.find(program) + program.size()));
        commands.emplace_back(std::istream_iterator<std::string>(words),
                              std::istream_iterator<std::string>());
    }
    return commands;
}

std::vector<std::vector<std::string>> fenced_commands(const std::string& markdown) {
    std::string code;
    for (const MarkdownLine& line : classify_lines(markdown)) {
        if (line.kind == MarkdownLine::Kind::code) code += line.text;
    }
    return commands_in(code);
}

std::vector<LectureStep> lecture_steps(const std::string& markdown) {
    std::vector<LectureStep> steps;
    std::string heading;
    std::string prediction;
    for (const MarkdownLine& line : classify_lines(markdown)) {
        if (line.kind == MarkdownLine::Kind::heading) {
            heading = line.text;
        } else if (line.kind == MarkdownLine::Kind::prose) {
            if (heading.starts_with("Predict")) prediction += line.text + '\n';
        } else {
            for (const std::vector<std::string>& words : commands_in(line.text)) {
                if (!shows_a_demo(words)) continue;
                steps.push_back({heading, {words.begin() + 1, words.end()}});
                settle_prediction(std::exchange(prediction, ""), steps.back());
            }
        }
    }
    return steps;
}

std::vector<LectureStep> lecture_steps(const Assignment& assignment) {
    return lecture_steps(decode_text(read_file(assignment.root / assignment.lecture(""))));
}

std::vector<std::string> heading_anchors(const std::string& markdown) {
    std::vector<std::string> anchors;
    std::map<std::string, int> uses;
    for (const MarkdownLine& line : classify_lines(markdown)) {
        if (line.kind != MarkdownLine::Kind::heading) continue;
        std::string anchor;
        for (const char character : line.text) {
            if (character == ' ' || character == '-') anchor += '-';
            if (is_word_character(character)) anchor += static_cast<char>(std::tolower(character));
        }
        const int earlier = uses[anchor]++;
        anchors.push_back(earlier == 0 ? anchor : anchor + '-' + std::to_string(earlier));
    }
    return anchors;
}

}  // namespace motes
