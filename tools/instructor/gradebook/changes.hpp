// What a regrade did to the scores of the run before.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "tools/instructor/gradebook/row.hpp"

namespace motes::grading {

/// By id, both as grades.csv spells them. Rows without a score are left out.
using WrittenScores = std::map<std::string, std::string>;

/// Empty if the file is absent, or has been edited into something else.
WrittenScores written_scores(const std::filesystem::path& grades_csv);

/// A line for each of those scores that `rows` change or drop.
std::vector<std::string> changed_scores(WrittenScores earlier, const std::vector<Row>& rows);

}  // namespace motes::grading
