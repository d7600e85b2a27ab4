#include "autograder/course/includes.hpp"

#include <strings.h>

#include <algorithm>
#include <filesystem>

#include "autograder/platform/files.hpp"
#include "autograder/syntax/tokens.hpp"
#include "autograder/text/strings.hpp"

namespace motes {

std::string Include::framework_name() const {
    const std::size_t at = ('/' + path).rfind("/framework/");
    return at == std::string::npos || path.find("..", at) != std::string::npos ? ""
                                                                               : path.substr(at);
}

bool Include::may_be_own() const {
    return (quoted || is_absolute()) && framework_name().empty() && is_cpp_name(file_name());
}

std::vector<Include> includes_in(const std::string& text) {
    std::vector<Include> found;
    for (const syntax::Token& token : syntax::tokenize(text)) {
        if (token.kind != syntax::Token::Kind::directive) continue;
        std::string_view line = trim(token.text.substr(1));
        if (!line.starts_with("include")) continue;
        line = trim(line.substr(std::string_view("include").size()));
        const bool quoted = line.starts_with('"');
        const std::size_t close = line.find(quoted ? '"' : '>', 1);
        if ((!quoted && !line.starts_with('<')) || close == std::string::npos) continue;
        found.push_back({token.span.begin, line.data() - text.data() + close + 1,
                         replace_all(std::string(line.substr(1, close - 1)), "\\", "/"), quoted});
    }
    return found;
}

std::vector<Include> own_includes(const std::string& text, const Assignment& assignment) {
    const std::filesystem::path header = assignment.folder() / (assignment.name() + ".hpp");
    std::vector<Include> given = includes_in(exists(header) ? read_file(header) : "");
    std::erase_if(given, [](const Include& include) { return !include.may_be_own(); });
    given.push_back({.path = header.filename().string()});
    std::vector<Include> own = includes_in(text);
    std::erase_if(own, [&](const Include& include) {
        return !include.may_be_own() ||
               std::any_of(given.begin(), given.end(), [&](const Include& one) {
                   return same_file_name(one.path, include.file_name());
               });
    });
    return own;
}

bool is_cpp_name(const std::string& name) {
    const std::string ending = std::filesystem::path(name).extension().string();
    const auto endings = {".cpp", ".cc",  ".cxx", ".c++", ".c",   ".hpp", ".h",
                          ".hh",  ".hxx", ".inl", ".inc", ".ipp", ".tpp"};
    return std::any_of(endings.begin(), endings.end(),
                       [&](const char* known) { return same_file_name(ending, known); });
}

bool same_file_name(const std::string& a, const std::string& b) {
    return a.size() == b.size() && strcasecmp(a.c_str(), b.c_str()) == 0;
}

}  // namespace motes
