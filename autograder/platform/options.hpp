// A command's arguments.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace motes {

/// Binds a command's arguments to its members. A name with dashes ("--out") is an option; one
/// without ("assignment") is positional. It stands on getopt_long, since a C++ library for this
/// would take a quarter of a student's first build.
class Options {
public:
    void required(const char* name, std::string& value, const char* help);
    void optional(const char* name, std::string& value, const char* help);
    void optional(const char* name, std::vector<std::string>& values, const char* help);
    void optional(const char* name, std::optional<std::uint64_t>& value, const char* help);
    void optional(const char* name, std::optional<double>& value, const char* help);
    void optional(const char* name, bool& value, const char* help) { flag(name, value, help); }
    void flag(const char* name, bool& value, const char* help);

    /// Returns false if `words` ask for help. Throws InputError.
    bool read(std::vector<std::string> words);
    std::string help(const std::string& command) const;

private:
    struct Argument {
        std::string name;
        std::string placeholder;  ///< What stands for its value in the help. A flag has none.
        std::string help;
        std::function<void(const std::string&)> take;
        bool is_required = false;
        bool repeats = false;
        bool is_given = false;

        bool is_option() const { return name.starts_with("--"); }
        void give(const std::string& text);
    };

    void give_positional(const std::string& word);

    std::vector<Argument> arguments_;
};

}  // namespace motes
