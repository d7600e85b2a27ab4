// What --json prints. Both throw SetupError in a build that has not needed JSON yet.
#pragma once

#include <vector>

#include "autograder/course/course.hpp"
#include "autograder/mark/result.hpp"

namespace motes {

void print_json(const Result& result);
void print_json(const Course& course, const std::vector<Assignment>& assignments);

}  // namespace motes
