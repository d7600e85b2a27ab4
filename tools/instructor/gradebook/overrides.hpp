// The instructor's own decisions, kept in a CSV file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/instructor/text/times.hpp"

namespace motes::grading {

/// With neither member, it forgives any lateness.
struct Extension {
    std::optional<Seconds> until;
    std::optional<Duration> length;
};

struct Override {
    std::string place;  ///< "overrides.csv:3"
    std::string id;
    std::string name;  ///< With `email`, it only confirms the id.
    std::string email;
    std::optional<double> score;  ///< Final: no penalty is taken from it.
    bool says_of_what = false;    ///< The score was written as "75%" or "9/10".
    std::optional<Extension> extension;
    bool excused = false;
    std::string note;                ///< For the instructor; students never see it.
    std::string comment;             ///< For the student.
    std::vector<std::string> files;  ///< The paths to grade, where several could be meant.
    std::string submission;          ///< The id of the submission that counts for this student.
};

struct Overrides {
    std::vector<Override> decisions;
    std::vector<std::string> unused_columns;
};

/// Points from 0 to `max_score`, from "7.5", "7,5", "75%" or, where that is 10, "7.5/10".
std::optional<double> parse_points(const std::string& text, double max_score);

/// Throws InputError with the line and cause.
Overrides read_overrides(const std::filesystem::path& file, double max_score);

}  // namespace motes::grading
