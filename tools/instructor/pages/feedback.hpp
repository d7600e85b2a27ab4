// The page that goes back to a student.
#pragma once

#include <optional>
#include <string>

#include "autograder/course/assignment.hpp"
#include "autograder/mark/result.hpp"
#include "tools/instructor/gradebook/row.hpp"

namespace motes::grading {

/// Self-contained, and well under a megabyte whatever the submission did. It shows nothing that is
/// the instructor's alone: no note of theirs, and no reason for a fault. `row` has a submission.
std::string feedback_page(const Assignment& assignment, const Row& row,
                          const std::optional<Result>& result);

/// The same without pictures, for where a page would not open.
std::string feedback_text(const Assignment& assignment, const Row& row,
                          const std::optional<Result>& result);

}  // namespace motes::grading
