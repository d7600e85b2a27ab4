// `check --debug`.
#pragma once

#include "autograder/judge.hpp"

namespace motes {

/// Runs the first failing case of `result` under gdb or lldb, stopped in the student's function.
void debug_failure(const Course& course, const Judge& judge, const Sources& sources,
                   const Result& result);

}  // namespace motes
