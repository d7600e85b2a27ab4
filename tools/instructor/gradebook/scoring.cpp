#include "tools/instructor/gradebook/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "autograder/text/strings.hpp"
#include "tools/instructor/gradebook/matching.hpp"

namespace motes::grading {
namespace {

std::string status_of_result(const Result& result) {
    const auto tasks_with = [&](Status status) {
        return static_cast<std::size_t>(
            std::count_if(result.tasks.begin(), result.tasks.end(),
                          [&](const TaskResult& task) { return task.status == status; }));
    };
    for (const Status trouble : {Status::compile_error, Status::crashed, Status::timed_out}) {
        if (tasks_with(trouble) > 0) return status_name(trouble);
    }
    return tasks_with(Status::not_started) == result.tasks.size() ? "not_started" : "graded";
}

bool is_missing_from_download(const Row& row) {
    return row.submission == nullptr && row.rivals.empty() && row.student != nullptr &&
           row.student->submitted;
}

std::string status_of_work(const Row& row, const Verdict& verdict) {
    if (!verdict.fault.empty()) return "fault";
    if (!verdict.doubt.empty()) return "doubtful";
    if (verdict.result) return status_of_result(*verdict.result);
    if (!row.rivals.empty()) return "ambiguous";
    if (row.submission == nullptr)
        return is_missing_from_download(row) ? "no_file" : "not_submitted";
    if (row.submission->problem == Problem::ambiguous) return "ambiguous";
    return row.submission->problem == Problem::refused ? "refused" : "no_file";
}

// Fills in `grade.late`, and returns whether the penalty is due.
bool judge_lateness(const Row& row, const LatePolicy& policy, Grade& grade) {
    if (row.submission == nullptr) return false;
    const std::optional<Seconds> handed_in = row.submission->handed_in;
    bool late = row.submission->marked_late || (row.student != nullptr && row.student->late);
    Seconds by = row.student != nullptr ? row.student->late_by.value_or(0) : 0;  // 0 if unknown
    const auto past_deadline = [&](Duration extension) {
        return handed_in.value_or(0) - parse_moment(policy.due, extension).value_or(0);
    };
    const bool is_timed = handed_in && !policy.due.empty();
    if (is_timed) {
        by = past_deadline({});
        late = by > 0;
    }
    if (!late) return false;

    if (const std::optional<Extension>& extension = row.decision.extension) {
        if (extension->until && handed_in) {
            by = *handed_in - *extension->until;
        } else if (extension->length && by > 0) {
            by = is_timed ? past_deadline(*extension->length)
                          : by - extension->length->usual_seconds();
        } else {
            by = 0;
            if (extension->until || extension->length) {
                grade.notes.emplace_back(
                    "The LMS gives no time to hold against the extension, so it is taken as met.");
            }
        }
        late = by > 0;
    }
    grade.late = !late ? "extended" : by > 0 ? duration_text(by) : "yes";
    return late;
}

void note_identity(const Row& row, Grade& grade) {
    if (!row.rivals.empty()) {
        grade.notes.push_back(
            "Several submissions could be this student's: " + join(row.rivals, ", ") + ".");
    }
    if (is_missing_from_download(row)) {
        grade.notes.emplace_back(
            "Moodle says that this was submitted, but it is not in the download.");
    }
    if (row.off_roster) grade.notes.emplace_back("Not matched to a student on the roster.");
    if (row.student == nullptr || row.submission == nullptr) return;
    if (row.student->draft) grade.notes.emplace_back("Moodle has this as a draft.");
    if (row.submission->origin == Origin::canvas && row.submission->feedback_name.empty() &&
        row.submission->problem == Problem::none) {
        grade.notes.emplace_back(
            "Canvas would give the feedback a name under which it does not open, so send the page "
            "yourself.");
    }
    if (!row.decision.submission.empty()) return;
    const std::string& handed_in_as = row.submission->authors[0].name;
    if (row.submission->origin == Origin::canvas && !could_be_one_name(handed_in_as, row.name)) {
        grade.notes.push_back("Handed in as '" + handed_in_as +
                              "'. If that is a group, give the "
                              "other members this id in the overrides' submission column.");
    }
}

void apply_decision(const Row& row, Grade& grade) {
    const Override& decision = row.decision;
    const bool excused_in_lms = row.student != nullptr && row.student->excused && !decision.score;
    if (excused_in_lms) grade.notes.emplace_back("Excused in Canvas.");
    if (!decision.score && !decision.excused && !excused_in_lms) return;
    grade.status = decision.score ? "overridden" : "excused";
    grade.score = decision.score;
    grade.penalty = 0;
    grade.needs_person = false;
    if (!decision.score || !row.score_was_of) return;
    grade.notes.insert(
        grade.notes.begin(),
        fmt::format("{} gives {} points, but the assignment was worth {} when you wrote that. Give "
                    "the score again, as a share or in the form points/total.",
                    decision.place, points_text(*decision.score), points_text(*row.score_was_of)));
    grade.status = "ambiguous";
    grade.score.reset();
    grade.needs_person = true;
}

}  // namespace

Grade grade_row(const Row& row, const Verdict& verdict, const LatePolicy& policy) {
    if (!row.set_aside.empty()) return {.status = "set_aside", .notes = {row.set_aside}};
    Grade grade{.status = status_of_work(row, verdict)};
    if (row.submission != nullptr) grade.notes = row.submission->notes;
    note_identity(row, grade);
    const bool penalised = judge_lateness(row, policy, grade);
    if (verdict.result) {
        const double earned = verdict.result->score();
        grade.earned = earned;
        if (verdict.doubt.empty()) {
            grade.penalty = penalised ? std::min(policy.penalty, earned) : 0;
            grade.score = earned - grade.penalty;
        }
        for (const TaskResult& task : verdict.result->tasks)
            grade.task_scores.push_back(task.score);
    }
    if (!verdict.fault.empty()) {
        grade.notes.push_back("Motes could not grade this: " + verdict.fault);
        if (verdict.result) grade.notes.emplace_back("The score is that of an earlier run.");
    }
    if (!verdict.doubt.empty()) grade.notes.insert(grade.notes.begin(), verdict.doubt);
    const bool is_locked = row.student != nullptr && !row.student->locked.empty() &&
                           (verdict.result || row.decision.score || row.decision.excused);
    if (is_locked) grade.notes.push_back("Left out of the upload. " + row.student->locked + ".");
    grade.needs_person = !verdict.fault.empty() || !verdict.doubt.empty() || is_locked ||
                         row.off_roster || (!verdict.result && grade.status != "not_submitted");
    apply_decision(row, grade);
    grade.uploads = row.student != nullptr && !grade.needs_person && !is_locked &&
                    (grade.score || row.decision.excused);
    if (!row.decision.note.empty()) grade.notes.insert(grade.notes.begin(), row.decision.note);
    return grade;
}

}  // namespace motes::grading
