// What Motes can say of the tasks that a person marks.
#pragma once

#include <vector>

#include "autograder/course/hand_work.hpp"
#include "autograder/mark/result.hpp"

namespace motes {

/// Each of them, with its files among `work`.
std::vector<HandResult> unmarked_tasks(const Assignment& assignment, const WorkPaths& work);

}  // namespace motes
