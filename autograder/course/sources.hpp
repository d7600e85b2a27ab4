// Finding and reading a student's files.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "autograder/course/assignment.hpp"
#include "framework/module.hpp"

namespace motes {

/// Larger files are refused.
inline constexpr std::size_t largest_source = 1U << 20U;
inline constexpr std::size_t most_own_headers = 32;

/// Where each of the assignment's files is, by file name, and each header of the student's own that
/// they include. A missing file has no entry.
using SourcePaths = std::map<std::string, std::filesystem::path>;

/// The files that a student edits in this copy of the course.
SourcePaths student_paths(const Assignment& assignment);

/// The assignment's files, found by name under `folder`; a file wins over deeper ones of its name.
/// Links are not followed. Throws InputError if there is no such folder, no file is found, or two
/// could be meant.
SourcePaths find_sources(const Assignment& assignment, const std::filesystem::path& folder);

/// Reads each file through decode_text. Throws InputError for one that is too large.
Sources read_sources(const SourcePaths& paths);

}  // namespace motes
