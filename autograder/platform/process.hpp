// Running other programs.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "autograder/platform/files.hpp"

namespace motes {

/// A child writes to this descriptor what is meant for its parent alone.
inline constexpr int channel_descriptor = 3;
inline constexpr std::size_t channel_limit = 1U << 26U;

struct Launch {
    std::vector<std::string> arguments;  ///< The first is the program, looked up on PATH.
    std::filesystem::path folder;        ///< Where it runs; empty for here.
    std::map<std::string, std::string> environment;  ///< Added to what it inherits.
    bool inherits_environment = true;
    /// It shares our terminal instead of having its output captured. The channel works either way.
    bool attached = false;
    bool merges_errors = false;            ///< Standard error goes into `output`.
    std::size_t output_limit = 1U << 24U;  ///< Bytes kept of output and of errors.
    double wall_seconds = 600;             ///< For run(). 0 is no limit.
    double idle_seconds = 0;  ///< For run(): how long it may wait without using the processor.
    int resident_mb = 0;      ///< For run(): how much memory it may fill. 0 is no limit.
};

struct Finished {
    int exit_code = -1;  ///< -1 if a signal ended it.
    int signal = 0;
    bool stalled = false;         ///< We ended it for passing wall_seconds or idle_seconds.
    bool held_back = false;       ///< It stalled while stopped or starved, not while waiting.
    bool outgrew_memory = false;  ///< We ended it for passing resident_mb.
    double cpu_seconds = 0;
    std::string output;
    std::string errors;
    std::string channel;
    std::size_t dropped_bytes = 0;

    bool succeeded() const { return exit_code == 0; }
};

/// A running program. It is killed, with its process group unless attached, when this goes.
class Child {
public:
    /// Throws SetupError if the program cannot be started.
    explicit Child(const Launch& launch);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Collects output for `seconds` at most. Returns true once the program has ended.
    bool wait(double seconds);
    void signal(int number) const;
    /// What has arrived so far, and at the end how it ended. A caller may consume the strings.
    Finished& state() { return state_; }
    int id() const { return id_; }

private:
    bool collect(int milliseconds);
    bool reap();

    int id_ = 0;
    bool leads_group_;
    bool ended_ = false;
    std::size_t output_limit_;
    std::array<Descriptor, 3> pipes_;  // output, errors, channel
    Finished state_;
};

Finished run(const Launch& launch);

std::optional<std::filesystem::path> find_program(const std::string& name);

/// Such as "SIGSEGV (it used memory that is not its own)".
std::string describe_signal(int number);

/// The cores that this process may use.
int available_cores();

bool is_terminal(int descriptor);

/// A null-terminated view of `strings`, for exec.
std::vector<char*> c_strings(const std::vector<std::string>& strings);

}  // namespace motes
