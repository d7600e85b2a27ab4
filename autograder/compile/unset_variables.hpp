// Variables that are read before anything can have set them. Compilers miss most of these unless
// they optimise, and such an answer may pass on one machine and fail on another.
#pragma once

#include <vector>

#include "autograder/compile/compiler_messages.hpp"

namespace motes {

/// Warnings, in C++ or GLSL. Each starts with its variable's name, in quotes.
std::vector<CompilerMessage> unset_variables(const std::string& file, const std::string& source);

}  // namespace motes
