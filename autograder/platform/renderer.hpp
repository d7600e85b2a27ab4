// The OpenGL that grades.
#pragma once

#include <map>
#include <string>

namespace motes {

/// What a worker's environment needs to get Mesa's software renderer, whatever GPU the machine
/// has, so that a student's `check` and the grader see the same pixels.
std::map<std::string, std::string> software_renderer_environment();

}  // namespace motes
