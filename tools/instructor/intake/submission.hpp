// What a class handed in, whichever way it arrived.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "autograder/course/sources.hpp"
#include "tools/instructor/text/times.hpp"

namespace motes::grading {

enum class Origin { folder, canvas, moodle, gradescope };

struct Author {
    std::string id;
    std::string name;
    std::string email;
};

/// Why a submission cannot be graded until a person has looked at it.
enum class Problem { none, no_file, ambiguous, refused };

/// All of its text has been through one_line().
struct Submission {
    std::string id;
    Origin origin = Origin::folder;  ///< A stray entry in a download counts as from a folder.
    std::vector<Author> authors;     ///< At least one. Only Gradescope lists a group's members.
    bool anonymous = false;          ///< Its id is on no roster.
    std::string feedback_name;       ///< The name under which the LMS takes a page back, if any.
    bool marked_late = false;
    std::optional<Seconds> handed_in;

    Problem problem = Problem::none;
    std::vector<std::string> notes;   ///< About its own files, so its authors may read them.
    SourcePaths files;                ///< Private copies. Empty if there is a problem.
    std::vector<std::string> chosen;  ///< Those of the instructor's chosen paths that it holds.
};

}  // namespace motes::grading
