// A sketch's files as the compiler gets them: the same for the student and for the marker.
#pragma once

#include <vector>

#include "autograder/course/course.hpp"
#include "framework/module.hpp"

namespace motes {

struct StagedSketch {
    /// Its C++, line for line, and the assignments' headers that it needs, at their usual paths.
    Sources files;
    /// The assignments whose answers are among those, to be compiled apart and linked.
    std::vector<Assignment> answered;
};

StagedSketch stage_sketch(const Course& course, const Sources& sources);

}  // namespace motes
