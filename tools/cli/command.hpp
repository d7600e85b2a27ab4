// One subcommand of `motes`.
#pragma once

#include <exception>
#include <memory>
#include <vector>

#include "autograder/course/course.hpp"
#include "autograder/platform/options.hpp"

namespace motes {

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Options& options) = 0;
    /// Returns an ExitStatus, or throws InputError or SetupError.
    virtual int run(const Course& course) = 0;
};

/// The assignment that `name` means, or all of them if it is empty.
std::vector<Assignment> chosen_assignments(const Course& course, const std::string& name);

bool prints_in_colour();

/// Prints `error` as the program's last word, and returns `status`.
int complain(const std::exception& error, int status);

}  // namespace motes
