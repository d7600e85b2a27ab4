// What `motes grade` prints when it has finished.
#pragma once

#include <string>
#include <vector>

#include "tools/course/grade.hpp"
#include "tools/course/gradebook/changes.hpp"
#include "tools/course/gradebook/row.hpp"
#include "tools/course/intake/download.hpp"

namespace motes::grading {

std::string shard_summary(const GradeRequest& request, const Download& download,
                          const Judged& judged);

std::string class_summary(const GradeRequest& request, const Download& download,
                          const Judged& judged, const std::vector<Row>& rows, const Roster* roster,
                          double max_score, const WrittenScores& earlier);

}  // namespace motes::grading
