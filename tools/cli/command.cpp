#include "tools/cli/command.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/cli/commands.hpp"

namespace motes {

void Options::required(const char* name, std::string& value, const char* help) {
    app_.add_option(name, value, help)->required();
}

void Options::optional(const char* name, std::string& value, const char* help) {
    app_.add_option(name, value, help);
}

void Options::optional(const char* name, std::vector<std::string>& values, const char* help) {
    // A repeated option takes one value each time, so that it cannot swallow the assignment.
    app_.add_option(name, values, help)->allow_extra_args(name[0] != '-');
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
    app_.add_option_function<std::string>(name, take, help)->type_name("N");
}

void Options::optional(const char* name, std::optional<double>& value, const char* help) {
    const auto take = [name, &value](const std::string& text) {
        char* end = nullptr;
        value = std::strtod(text.c_str(), &end);
        if (text.empty() || *end != '\0' || !std::isfinite(*value)) {
            throw InputError(fmt::format("{} must be a number, not '{}'", name, text));
        }
    };
    app_.add_option_function<std::string>(name, take, help)->type_name("X");
}

void Options::flag(const char* name, bool& value, const char* help) {
    app_.add_flag(name, value, help);
}

Command* parse_command_line(int count, char** words, const std::vector<CommandEntry>& commands) {
    CLI::App app("Motes: a course on particle simulation", "motes");
    app.require_subcommand(0, 1);
    std::vector<std::string> names;
    for (const CommandEntry& entry : commands) {
        Options options(*app.add_subcommand(entry.name, entry.summary));
        entry.command->declare(options);
        names.emplace_back(entry.name);
    }
    const std::string first = count > 1 ? words[1] : "help";
    if (first != "help" && first[0] != '-' && std::count(names.begin(), names.end(), first) == 0) {
        throw InputError(fmt::format("no command '{}'; choose from {}", first, join(names, ", ")));
    }
    try {
        if (first != "help") app.parse(count, words);
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", app.help());
        return nullptr;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{} (see ./motes {}--help)", error.what(),
                                     first[0] == '-' ? "" : first + ' '));
    }
    for (const CommandEntry& entry : commands) {
        if (app.got_subcommand(entry.name)) return entry.command.get();
    }
    fmt::print("{}", app.help());
    return nullptr;
}

std::vector<Assignment> chosen_assignments(const Course& course, const std::string& name) {
    if (!name.empty()) return {course.assignment(name)};
    std::vector<Assignment> assignments;
    for (const std::string& id : course.assignment_ids())
        assignments.push_back(load_assignment(course.root, id));
    return assignments;
}

}  // namespace motes
