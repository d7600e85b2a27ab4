// One subcommand of `motes`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "autograder/course/course.hpp"

namespace CLI {
class App;
}

namespace motes {

/// Binds a command's arguments to its members. It keeps CLI11, which is slow to compile, in one
/// file. A name with dashes ("--out") is an option; one without ("assignment") is positional.
class Options {
public:
    explicit Options(CLI::App& app) : app_(app) {}

    void required(const char* name, std::string& value, const char* help);
    void optional(const char* name, std::string& value, const char* help);
    void optional(const char* name, std::vector<std::string>& values, const char* help);
    void optional(const char* name, std::optional<std::uint64_t>& value, const char* help);
    void optional(const char* name, std::optional<double>& value, const char* help);
    void flag(const char* name, bool& value, const char* help);

private:
    CLI::App& app_;
};

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Options& options) = 0;
    /// Returns an ExitStatus, or throws InputError or SetupError.
    virtual int run(const Course& course) = 0;
};

struct CommandEntry {
    const char* name;
    const char* summary;
    std::unique_ptr<Command> command;
};

/// Fills in the chosen command and returns it, or prints help and returns null. Throws InputError.
Command* parse_command_line(int count, char** words, const std::vector<CommandEntry>& commands);

}  // namespace motes
