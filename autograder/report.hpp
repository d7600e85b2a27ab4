// A verdict as text for a terminal.
#pragma once

#include <string>

#include "autograder/mark/result.hpp"
#include "framework/module.hpp"

namespace motes {

struct ReportStyle {
    bool colour = false;
    std::string demo_options;  ///< Added to each demo command, such as " --from work".
};

std::string report(const TaskResult& task, const std::string& assignment, const ReportStyle& style);
std::string report(const Result& result, const ReportStyle& style = {});

/// What follows that once slips have been searched for, or "". `sources` are the student's.
std::string slips_report(const Result& result, const Sources& sources, const ReportStyle& style);
/// The sentence that leads a task's slips.
std::string slips_heading(const TaskResult& task);

}  // namespace motes
