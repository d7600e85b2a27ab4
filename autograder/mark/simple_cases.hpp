// Cases that earn no marks, and serve only to explain a failure.
#pragma once

#include "autograder/mark/case_table.hpp"

namespace motes {

/// Roughly, how many digits there are to read.
double reading_effort(const Values& values);

/// A number, or a vector's length. NaN for a list.
double size_of(const Quantity& input);

/// A check's cases with few, small, round numbers.
std::vector<Case> round_cases(const Checks& checks, std::size_t check);

/// `one` with each real input moved by a millionth. Two opposite `way`s lie on either side of any
/// boundary that `one` is on.
Case nudged(Case one, double way);

/// Some ordinary cases, each followed by copies in which one input has another value: an ordinary
/// one, or the least, the greatest, 0 or 1 where that is among its values in `known`.
std::vector<Case> varied_cases(const Checks& checks, std::size_t check, const CaseTable& known);

}  // namespace motes
