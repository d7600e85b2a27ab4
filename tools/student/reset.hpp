// `motes reset`: starting an assignment again.
#pragma once

#include <string>
#include <vector>

#include "autograder/course/assignment.hpp"

namespace motes::releases {

/// Puts back the starters of `files`, or of all the assignment's if that is empty, after backing up
/// what was there. Returns what to tell the student. Throws InputError for an unknown file.
std::string reset_starters(const Assignment& assignment, const std::vector<std::string>& files);

}  // namespace motes::releases
