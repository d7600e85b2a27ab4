// A verdict as text for a terminal.
#pragma once

#include <string>

#include "autograder/mark/result.hpp"

namespace motes {

struct ReportStyle {
    bool colour = false;
    std::string demo_options;  ///< Added to each demo command, such as " --from work".
};

std::string report(const TaskResult& task, const std::string& assignment, const ReportStyle& style);
std::string report(const Result& result, const ReportStyle& style = {});

}  // namespace motes
