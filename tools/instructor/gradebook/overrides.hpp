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
    std::optional<Seconds> length;
};

struct Override {
    std::string place;  ///< "overrides.csv:3"
    std::string id;
    std::optional<double> score;  ///< Final: no penalty is taken from it.
    std::optional<Extension> extension;
    bool excused = false;
    std::string note;                ///< For the instructor; students never see it.
    std::vector<std::string> files;  ///< The paths to grade, where several could be meant.
    std::string submission;          ///< The id of the submission that counts for this student.
};

/// Points from 0 to `max_score`, from "7.5", "7,5" or "75%".
std::optional<double> parse_points(const std::string& text, double max_score);

/// Throws InputError with the line and cause.
std::vector<Override> read_overrides(const std::filesystem::path& file, double max_score);

}  // namespace motes::grading
