// Deciding whether numbers are right.
#pragma once

#include <string>

#include "autograder/checks/checks.hpp"

namespace motes {

struct Difference {
    /// The greatest error as a multiple of what is allowed, so up to 1 is a match. It is infinite
    /// for another shape, an unequal whole number, or a NaN on one side only.
    double tolerances = 0;
    std::string quantity;  ///< The first that does not match.
    std::size_t item = 0;

    bool matches() const { return tolerances <= 1; }
};

/// How far a real number of `expected` may be off.
double allowed_error(const Check& check, const Values& inputs, const Quantity& expected);

/// Here NaN matches NaN, since a known mistake may give one.
Difference difference(const Check& check, const Values& inputs, const Values& expected,
                      const Values& actual);

/// The same names, kinds and lengths.
bool same_shape(const Values& expected, const Values& actual);
bool all_finite(const Values& values);
bool has_image(const Values& values);

struct CaseVerdict {
    bool passed = false;
    Difference difference;  ///< Left empty when the laws alone decide and can be applied.
    std::string broken_law;
};

/// NaN and infinity never pass.
CaseVerdict assess(const Check& check, const Values& inputs, const Values& expected,
                   const Values& actual);

}  // namespace motes
