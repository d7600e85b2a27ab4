// The top of the index: how the class did, in figures and charts.
#pragma once

#include <string>
#include <vector>

#include "autograder/course/assignment.hpp"
#include "tools/instructor/pages/findings.hpp"

namespace motes::grading {

std::string overview_html(const Assignment& assignment, const std::vector<Row>& rows,
                          const ClassFindings& findings);

}  // namespace motes::grading
