// Starters are made from the reference: each marked region gives way to its numbered steps.
//
//     // BEGIN SOLUTION
//     //> 1. A step in prose, kept in the starter as a comment.
//     return hidden_code;
//     // END SOLUTION
//
// The steps are followed by a call to not_started(), or by the region's `//= code` lines if it has
// any. A region between BEGIN HELPER and END HELPER leaves nothing behind.
#pragma once

#include <string>
#include <vector>

#include "autograder/course/assignment.hpp"
#include "framework/module.hpp"

namespace motes {

/// `file` is for error messages. Throws InputError if the markers do not pair up.
std::string make_starter(const std::string& solution, const std::string& file);

/// The code inside each marked region of `solution`.
std::vector<std::string> secret_regions(const std::string& solution, const std::string& file);

/// The untouched starters: made from the solutions, or kept under recorded/starters/ in a
/// student's copy.
Sources starter_sources(const Assignment& assignment);

/// The files whose starter was last written from an older solution.
std::vector<std::string> stale_starters(const Assignment& assignment);

/// Writes the starters where students edit them. Returns the files that it left alone because
/// somebody has edited them.
std::vector<std::string> write_starters(const Assignment& assignment);

}  // namespace motes
