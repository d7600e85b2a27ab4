// How one list differs from another.
#pragma once

#include <string>
#include <vector>

#include "autograder/checks/values.hpp"

namespace motes {

/// A line each for the entries that `actual` lacks, has besides, and has more often than it should.
/// Numbers within `allowed` of each other are the same.
std::vector<std::string> odd_entries(const Quantity& expected, const Quantity& actual,
                                     double allowed);

}  // namespace motes
