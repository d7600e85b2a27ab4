// The compiler's output, cut down to what a student can act on.
#pragma once

#include <string>

namespace motes {

/// The first few messages of `severity` ("error" or "warning"), each led by the student's `file`
/// and line, even where the compiler reported it from deep inside a header. "" if there are none.
std::string student_messages(const std::string& output, const std::string& file,
                             const std::string& severity);

/// `text` with GLM's long type names spelled as the course spells them.
std::string with_short_types(std::string text);

}  // namespace motes
