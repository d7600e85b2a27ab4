#include "autograder/platform/options.hpp"

#include <fmt/core.h>
#include <getopt.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "framework/errors.hpp"

namespace motes {

void Options::required(const char* name, std::string& value, const char* help) {
    optional(name, value, help);
    arguments_.back().is_required = true;
}

void Options::optional(const char* name, std::string& value, const char* help) {
    arguments_.push_back({name, "TEXT", help, [&value](const std::string& text) { value = text; }});
}

void Options::optional(const char* name, std::vector<std::string>& values, const char* help) {
    const auto take = [&values](const std::string& text) { values.push_back(text); };
    arguments_.push_back({name, "TEXT", help, take});
    arguments_.back().repeats = true;
}

void Options::optional(const char* name, std::optional<std::uint64_t>& value, const char* help) {
    const auto take = [name, &value](const std::string& text) {
        const auto [end, error] =
            std::from_chars(text.data(), text.data() + text.size(), value.emplace());
        if (error != std::errc() || *end != '\0') {
            throw InputError(
                fmt::format("{} must be a whole number, 0 or more, not '{}'", name, text));
        }
    };
    arguments_.push_back({name, "N", help, take});
}

void Options::optional(const char* name, std::optional<double>& value, const char* help) {
    const auto take = [name, &value](const std::string& text) {
        char* end = nullptr;
        value = std::strtod(text.c_str(), &end);
        if (text.empty() || *end != '\0' || !std::isfinite(*value)) {
            throw InputError(fmt::format("{} must be a number, not '{}'", name, text));
        }
    };
    arguments_.push_back({name, "X", help, take});
}

void Options::flag(const char* name, bool& value, const char* help) {
    arguments_.push_back({name, "", help, [&value](const std::string&) { value = true; }});
    arguments_.back().repeats = true;
}

void Options::Argument::give(const std::string& text) {
    if (is_given && !repeats) throw InputError(name + " is given twice");
    is_given = true;
    take(text);
}

void Options::give_positional(const std::string& word) {
    for (Argument& argument : arguments_) {
        if (!argument.is_option() && (argument.repeats || !argument.is_given))
            return argument.give(word);
    }
    throw InputError(fmt::format("'{}' is one argument too many", word));
}

bool Options::read(std::vector<std::string> words) {
    constexpr int positional = 1;
    constexpr int first_option = 256;  // above every letter
    std::vector<option> known{{"help", no_argument, nullptr, 'h'}};
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
        if (!arguments_[i].is_option()) continue;
        known.push_back({arguments_[i].name.c_str() + 2,
                         arguments_[i].placeholder.empty() ? no_argument : required_argument,
                         nullptr, first_option + static_cast<int>(i)});
    }
    known.push_back({});

    words.insert(words.begin(), "motes");
    const int count = static_cast<int>(words.size());
    std::vector<char*> pointers(count + 1);
    for (int i = 0; i < count; ++i) pointers[i] = words[i].data();
    for (optind = 0; std::max(optind, 1) < count;) {  // 0 makes it start afresh
        const std::string& word = words[std::max(optind, 1)];
        const int found = getopt_long(count, pointers.data(), "-:h", known.data(), nullptr);
        if (found == -1) break;  // at "--"
        if (found == 'h') return false;
        if (found == ':') throw InputError(word + " needs a value");
        if (found == positional) {
            give_positional(word);
            continue;
        }
        // An abbreviation is refused too, or it would stop working when an option is added.
        if (found < first_option || !word.starts_with(arguments_[found - first_option].name))
            throw InputError(fmt::format("there is no option {}", word));
        arguments_[found - first_option].give(optarg == nullptr ? "" : optarg);
    }
    for (int i = std::max(optind, 1); i < count; ++i) give_positional(words[i]);
    for (const Argument& argument : arguments_) {
        if (argument.is_required && !argument.is_given)
            throw InputError(argument.name + " is required");
    }
    return true;
}

std::string Options::help(const std::string& command) const {
    std::string usage = "Usage: ./motes " + command;
    std::string table;
    for (const Argument& argument : arguments_) {
        const std::string shown = argument.is_option() ? argument.name + ' ' + argument.placeholder
                                  : argument.repeats   ? argument.name + "..."
                                                       : argument.name;
        if (argument.is_required) usage += ' ' + shown;
        if (!argument.is_required && !argument.is_option()) usage += " [" + shown + ']';
        table += fmt::format("  {:<22} {}\n", shown, argument.help);
    }
    return fmt::format("{} [options]\n\n{}  {:<22} Print this\n", usage, table, "-h, --help");
}

}  // namespace motes
