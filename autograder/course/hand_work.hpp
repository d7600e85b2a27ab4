// The files of tasks that a person marks. They may be of any kind, so they stay bytes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

#include "autograder/course/assignment.hpp"

namespace motes {

/// For one student.
inline constexpr std::size_t most_work_files = 500;
inline constexpr std::uint64_t largest_work = 256U << 20U;

/// Where each file is, by its path as the student has it: "assets/star.png".
using WorkPaths = std::map<std::string, std::filesystem::path>;

/// Whether one of the task's `files` is that name, a pattern for it, or a folder above it.
bool belongs_to(const HandTask& task, const std::filesystem::path& path);
bool belongs_to_any(const Assignment& assignment, const std::filesystem::path& path);

/// Whether `path`, from the assignment's folder, is the course's file and not the student's.
bool is_handed_out(const Assignment& assignment, const std::filesystem::path& path);

/// What lies in the assignment's work folder, or under `from` if that is given. Throws InputError
/// past the limits.
WorkPaths student_work(const Assignment& assignment, const std::filesystem::path& from = {});

}  // namespace motes
