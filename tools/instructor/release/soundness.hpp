// What must hold before an assignment leaves the instructor's hands.
#pragma once

#include <string>
#include <vector>

#include "autograder/judge.hpp"
#include "tools/instructor/release/unsound.hpp"
#include "tools/student/manifest.hpp"

namespace motes::releases {

/// The part of `verify` that decides grades, on the public cases and those of `options`: the right
/// answers get full marks, the starter compiles and gets none, and each known mistake loses points
/// and can be told from the others. Returns the problems. It leaves every cache of the judge warm.
std::vector<std::string> essential_problems(const Judge& judge, const JudgeOptions& options = {});

/// A sentence for each of `files` that holds a marked region of the assignment's solution, however
/// it is spaced, and also inside a comment.
std::vector<std::string> leaked_regions(const Assignment& assignment, const Files& files);

}  // namespace motes::releases
