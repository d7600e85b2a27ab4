// The compile errors that beginners usually meet, and what to say to each.
#pragma once

#include <span>

namespace motes {

/// Patterns are the shell's, and a | outside square brackets parts alternatives. Each may match
/// anywhere, and an empty one always does.
struct UsualError {
    /// For the message, with short type names and 'plain quotes'. GCC, Clang, Mesa, NVIDIA and
    /// Apple each have their own words.
    const char* said;
    /// For the tokens of the line, with a space on each side of each.
    const char* written;
    const char* words;  ///< {} stands for the name that the message is about.
};

/// The first that fits is the one to show.
std::span<const UsualError> usual_cpp_errors();
std::span<const UsualError> usual_glsl_errors();

/// For a name that is not declared, or is no member. Here `said` is a list of whole names.
std::span<const UsualError> usual_cpp_names();
std::span<const UsualError> usual_glsl_names();

}  // namespace motes
