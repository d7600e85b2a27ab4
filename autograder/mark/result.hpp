// The verdict on one submission.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "autograder/checks/failing_case.hpp"

namespace motes {

enum class Status { passed, failed, not_started, compile_error, crashed, timed_out };

/// The status as JSON spells it.
std::string status_name(Status status);

/// A known mistake, as a student hears of it.
struct Hint {
    std::string id;
    std::string hint;
    std::string lecture;  ///< Such as "lectures/01-projectile.md#two-eulers".
};

struct TaskResult {
    std::string id;
    Status status = Status::not_started;
    double score = 0;
    double max_score = 0;
    bool optional = false;  ///< Counts towards neither total.
    std::string message;    ///< Valid UTF-8 with no control character but newline, as is `printed`.
    std::optional<Hint> mistake;
    std::string location;  ///< Such as "projectile.cpp:14".
    std::string lecture;   ///< The section to read.
    std::string printed;   ///< The start of what the student's code printed.
    std::optional<FailingCase> failure;
    std::string behaviour;  ///< Equal for submissions that fail the public cases the same way.
};

struct Result {
    std::string assignment;
    std::vector<TaskResult> tasks;
    std::string warnings;  ///< The compiler's.

    double score() const;
    double max_score() const;
    bool full_marks() const;
};

/// The object that `check --json` prints.
std::string to_json(const Result& result);
/// Reads that object back. Throws InputError if it is damaged or of a newer schema.
Result result_from_json(const std::string& text);

/// A score without needless zeros: "2" or "1.5".
std::string points_text(double points);

}  // namespace motes
