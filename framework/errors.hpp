// The two ways a command can fail, each with its exit status.
#pragma once

#include <stdexcept>

namespace motes {

enum ExitStatus { exit_done = 0, exit_points_lost = 1, exit_bad_input = 2, exit_fault = 3 };

/// The user's command or file is wrong. The message names the cause and, if it can, the cure.
struct [[gnu::visibility("default")]] InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Motes or the machine is at fault. This must never turn into a student's zero.
struct [[gnu::visibility("default")]] SetupError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace motes
