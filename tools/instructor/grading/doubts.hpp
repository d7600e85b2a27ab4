// Low scores that the students may not have earned.
#pragma once

#include <map>
#include <string>

#include "tools/instructor/grading/grader.hpp"
#include "tools/instructor/intake/download.hpp"

namespace motes::grading {

/// Throws InputError if hardly anybody in `download` has worked on `assignment`.
void require_this_assignment(const Download& download, const Assignment& assignment,
                             const std::string& input);

/// By key, why a person should look before a result is uploaded. With `as_is`, that the whole class
/// fails alike is no reason.
std::map<std::string, std::string> find_doubts(const Judged& judged, const OutFolder& out,
                                               bool as_is);

}  // namespace motes::grading
