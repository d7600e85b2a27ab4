// What `motes grade` prints when it has finished.
#pragma once

#include <string>
#include <vector>

#include "tools/instructor/gradebook/changes.hpp"
#include "tools/instructor/gradebook/row.hpp"
#include "tools/instructor/grading/grade.hpp"
#include "tools/instructor/intake/download.hpp"

namespace motes::grading {

std::string shard_summary(const GradeRequest& request, const Download& download,
                          const Judged& judged);

std::string class_summary(const GradeRequest& request, const Download& download,
                          const Judged& judged, const std::vector<Row>& rows, const Roster* roster,
                          double max_score, const WrittenGrades& earlier);

}  // namespace motes::grading
