// Which files make up a sketch: its own, and the answers whose headers it includes.
#pragma once

#include <filesystem>
#include <optional>

#include "autograder/course/course.hpp"
#include "autograder/course/includes.hpp"
#include "autograder/course/save_watcher.hpp"

namespace motes {

/// Where the answers come from that a sketch calls, unless its folder has them.
enum class SketchAnswers {
    handed_in,         ///< Nowhere.
    own,               ///< This copy of the course.
    own_or_reference,  ///< The same, but the reference stands in for an untouched starter.
};

/// The sources are its code and shaders, by their paths from `folder`, and answers by their names.
/// The others are the pictures that it names. Throws InputError if there is no sketch.cpp.
WatchedFiles sketch_files(const Course& course, const std::filesystem::path& folder,
                          SketchAnswers answers);

/// A header that an assignment gives out.
struct GivenHeader {
    Assignment assignment;  ///< Only its root and id are set.
    std::string name;

    bool declares_tasks() const { return name == assignment.name() + ".hpp"; }
};

/// The one that `include` means, by whatever path.
std::optional<GivenHeader> given_header(const Course& course, const Include& include);

/// Each include or string in `code` that could be the path of a file of the student's.
std::vector<std::filesystem::path> paths_named_in(const std::string& code);

/// The path from a sketch's folder that `include` spells, in the file of that folder called `from`.
std::string included_path(const Include& include, const std::string& from);

}  // namespace motes
