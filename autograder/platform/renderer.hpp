// The OpenGL that grades.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace motes {

/// What a worker's environment needs to get Mesa's software renderer, whatever GPU the machine
/// has, so that a student's `check` and the grader see the same pixels.
std::map<std::string, std::string> software_renderer_environment();

/// What a confined worker must be able to read of a Mesa that is installed somewhere unusual.
std::vector<std::filesystem::path> software_renderer_files();

}  // namespace motes
