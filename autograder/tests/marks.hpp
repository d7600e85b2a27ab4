// What an assignment's checks must make of answers that are nearly right.
#pragma once

#include "autograder/tests/answers.hpp"
#include "framework/tests/catch.hpp"

namespace motes {

/// Each edit, of a task of its own, makes the answer wrong for a few inputs alone.
inline void check_each_costs_some_marks(const std::string& id, const std::vector<Edit>& edits) {
    for (const TaskResult& task : verdicts_on(id, edits)) {
        CAPTURE(task.id, task.message);
        CHECK(task.status == Status::failed);
        CHECK(task.score >= task.max_score / 4);
    }
}

inline void check_each_is_harmless(const std::string& id, const std::vector<Edit>& edits) {
    for (const TaskResult& task : verdicts_on(id, edits)) {
        CAPTURE(task.id, task.message);
        CHECK(task.status == Status::passed);
    }
}

}  // namespace motes
