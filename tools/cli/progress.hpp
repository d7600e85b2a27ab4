// The last verdict on a student's own files, so that `list` can show progress without compiling.
#pragma once

#include <optional>

#include "autograder/course/course.hpp"
#include "autograder/mark/result.hpp"
#include "framework/module.hpp"

namespace motes {

void remember_progress(const Course& course, const Sources& sources, const Result& result);

/// Absent if these very files have not been checked.
std::optional<Result> recall_progress(const Course& course, const Assignment& assignment,
                                      const Sources& sources);

}  // namespace motes
