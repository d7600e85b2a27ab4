// What a student is shown of a failure.
#pragma once

#include <string>

#include "autograder/checks/values.hpp"

namespace motes {

/// The first case that went wrong. It is never a hidden one.
struct FailingCase {
    std::string check;
    Values inputs;
    Values expected;
    Values actual;         ///< Empty if the task crashed or timed out.
    std::string quantity;  ///< The first that differs; empty if only a law was broken.
};

}  // namespace motes
