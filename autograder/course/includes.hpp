// What a student's file includes.
#pragma once

#include <string>
#include <vector>

#include "autograder/course/assignment.hpp"

namespace motes {

struct Include {
    std::size_t begin = 0;  ///< Offsets of the `#` and of the end of the name.
    std::size_t end = 0;
    std::string path;  ///< With forward slashes.
    bool quoted = false;

    /// Students' own files are known by this alone, since an LMS keeps no folders.
    std::string file_name() const { return path.substr(path.rfind('/') + 1); }
    /// Such as "framework/vec.hpp", however the path reaches it, or "".
    std::string framework_name() const;
    bool is_absolute() const { return path.starts_with('/') || path.find(":/") == 1; }
    /// Whether it could name a file of the student's.
    bool may_be_own() const;
};

std::vector<Include> includes_in(const std::string& text);

/// Those that could name a file of the student's, and not one that the assignment gives.
std::vector<Include> own_includes(const std::string& text, const Assignment& assignment);

/// Whether a file of this name is C or C++, header or not.
bool is_cpp_name(const std::string& name);

/// Windows and macOS do not tell names apart by case.
bool same_file_name(const std::string& a, const std::string& b);

}  // namespace motes
