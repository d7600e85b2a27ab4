#include "tools/viewer/request/request.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <type_traits>

#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

using Words = std::vector<std::string>;

template <class Request, class Visit>
void for_each_field(Request& request, const Visit& visit) {
    for_each_demo_option(request, visit);
    visit("--position", request.position, "");
    visit("--slide", request.slide, "");
    visit("--crash", request.crash, "");
    visit("--crashed-answer", request.crashed_answer, "");
}

void write_option(Words& words, const char* name, bool value) {
    if (value) words.emplace_back(name);
}

void write_option(Words& words, const char* name, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {name, value});
}

void write_option(Words& words, const char* name, const Words& values) {
    for (const std::string& value : values) words.insert(words.end(), {name, value});
}

template <class Number>
void write_option(Words& words, const char* name, const std::optional<Number>& value) {
    if (value) write_option(words, name, fmt::format("{}", *value));
}

void read_option(const std::string& text, std::string& value) {
    value = text;
}

void read_option(const std::string& text, Words& values) {
    values.push_back(text);
}

template <class Number>
void read_option(const std::string& text, std::optional<Number>& value) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !(number >= 0 && number < 1e18)) {
        throw InputError(fmt::format("'{}' is not a number from 0 upwards", text));
    }
    value = static_cast<Number>(number);
}

}  // namespace

Choices DemoRequest::choices() const {
    Choices pairs;
    for (const std::string& pair : set) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos) {
            throw InputError(fmt::format("--set takes key=value, not '{}'", pair));
        }
        pairs[pair.substr(0, equals)] = pair.substr(equals + 1);
    }
    return pairs;
}

Words to_words(const DemoRequest& request) {
    Words words;
    if (!request.assignment.empty()) words.push_back(request.assignment);
    for_each_field(request, [&words](const char* name, const auto& value, const char* /*help*/) {
        write_option(words, name, value);
    });
    return words;
}

DemoRequest request_from_words(const Words& words) {
    DemoRequest request;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (!word.starts_with("--") && request.assignment.empty()) {
            request.assignment = word;
            continue;
        }
        const std::size_t equals = word.find('=');
        bool known = false;
        for_each_field(request, [&](const char* name, auto& value, const char* /*help*/) {
            if (word.substr(0, equals) != name) return;
            known = true;
            if constexpr (std::is_same_v<decltype(value), bool&>) {
                value = true;
            } else if (equals != std::string::npos) {
                read_option(word.substr(equals + 1), value);
            } else if (++i < words.size()) {
                read_option(words[i], value);
            } else {
                throw InputError(word + " needs a value");
            }
        });
        if (!known) throw InputError(fmt::format("motes demo has no option '{}'", word));
    }
    return request;
}

std::string command_line(const DemoRequest& request) {
    std::string line = "./motes demo";
    for (const std::string& word : to_words(request)) line += " " + shell_word(word);
    return line;
}

}  // namespace motes
