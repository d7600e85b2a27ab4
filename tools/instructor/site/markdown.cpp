#include "tools/instructor/site/markdown.hpp"

#include <algorithm>

#include "autograder/text/strings.hpp"

namespace motes {
namespace {

std::string with_links_rewritten(std::string line,
                                 const std::function<std::string(const std::string&)>& on_link) {
    for (std::size_t at = line.find("]("); at != std::string::npos; at = line.find("](", at + 1)) {
        const std::size_t end = line.find(')', at);
        const std::string_view before = std::string_view(line).substr(0, at);
        const auto is_open = [&](char mark) {
            return std::count(before.begin(), before.end(), mark) % 2 == 1;
        };
        if (end == std::string::npos || is_open('`') || is_open('$')) continue;
        line.replace(at + 2, end - at - 2, on_link(line.substr(at + 2, end - at - 2)));
    }
    return line;
}

}  // namespace

std::string rewrite_markdown(const std::string& markdown,
                             const std::function<std::string(const std::string&)>& on_link,
                             const std::function<std::string(const std::string&)>& after_block) {
    std::string result;
    bool in_block = false;
    std::string code;
    for (const std::string& line : split_lines(markdown)) {
        const bool is_fence = trim(line).starts_with("```");
        result += (in_block || is_fence ? line : with_links_rewritten(line, on_link)) + '\n';
        if (is_fence && in_block) result += after_block(code);
        code = is_fence ? "" : code.append(line).append("\n");
        in_block = in_block != is_fence;
    }
    return result;
}

bool is_local_link(const std::string& target) {
    return target.find(':') == std::string::npos;
}

}  // namespace motes
