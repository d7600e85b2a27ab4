// What the benchmarks share. Every figure is a ratio to a baseline measured in the same run.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "autograder/course/course.hpp"

namespace motes {

double seconds_of(const std::function<void()>& work);

/// The median seconds of each contestant. They take turns, after one untimed round, so that a
/// change in the machine's load falls on all alike.
std::vector<double> median_seconds(const std::vector<std::function<void()>>& contestants,
                                   int rounds);

/// The unit of compile time: `-std=c++20 -O1 -c` of a file that only includes GLM, <vector>,
/// <span>, <functional> and <cmath>.
void plain_compile(const Course& course);

/// Prints one line: the ratio, whether it is within `at_most`, and the figures behind it.
void print_ratio(const std::string& what, double ratio, double at_most, const std::string& detail);

}  // namespace motes
