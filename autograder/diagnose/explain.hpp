// Putting a failure into words.
#pragma once

#include <string>
#include <vector>

#include "autograder/diagnose/closer_look.hpp"

namespace motes {

/// "position (0, 0), velocity (3, 5), dt 0.1"
std::string inputs_text(const Values& inputs);

/// The inputs of a failing case, then what was expected and what came, at the first difference.
std::string mismatch_text(const Check& check, const Values& inputs, const Values& expected,
                          const Values& actual);

/// What the checks' authors have to say of the failing cases, such as an order of convergence: of
/// the one that is shown, and of the first in each other check.
std::vector<std::string> observations(const Checks& checks, const CaseTable& table,
                                      const std::vector<Values>& outcomes, const CloserLook& look);

/// A worker's account of a crash, with the library's words for a bad index put plainly.
std::string crash_text(const std::string& detail);

}  // namespace motes
