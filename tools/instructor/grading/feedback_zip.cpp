#include "tools/instructor/grading/feedback_zip.hpp"

#include "autograder/platform/files.hpp"
#include "tools/instructor/gradebook/matching.hpp"
#include "tools/instructor/pages/feedback.hpp"

namespace motes::grading {
namespace {

std::string feedback_named(const std::string& name, const Assignment& assignment, const Row& row,
                           const std::optional<Result>& result) {
    if (name.ends_with(".txt")) return feedback_text(assignment, row, result);
    std::string page = feedback_page(assignment, row, result);
    if (name.ends_with(".html")) return page;
    const ScratchFolder folder;
    const std::filesystem::path path = folder / name.substr(name.rfind('_'));
    ZipWriter archive(path);
    archive.add("feedback.html", page);
    archive.finish();
    return read_file(path);
}

}  // namespace

FeedbackZip::FeedbackZip(const Assignment& assignment, const std::vector<Row>& rows,
                         const std::filesystem::path& path)
    : assignment_(assignment), zip_(path) {
    for (const Row& row : rows) readers_[row.submission] += row.set_aside.empty() ? 1 : 0;
}

// Canvas posts one member's feedback to the whole group, whose name is all that gives it away.
bool FeedbackZip::may_be_shared(const Row& row) const {
    const Submission& submission = *row.submission;
    return readers_.at(&submission) > 1 ||
           (submission.origin == Origin::canvas &&
            (row.student == nullptr || row.student->id != submission.id ||
             !is_same_name(submission.authors[0].name, row.name)));
}

void FeedbackZip::add(const Row& row, const Verdict& verdict) {
    const std::string& name = row.submission->feedback_name;
    if (name.empty()) {
        zip_.add(row.stem + ".html", feedback_page(assignment_, row, verdict.result));
    } else if (!may_be_shared(row)) {
        zip_.add(name, feedback_named(name, assignment_, row, verdict.result));
    } else if (written_.insert(row.submission).second) {
        Row group{.name = row.submission->authors[0].name, .submission = row.submission};
        group.decision.comment =
            "This is what the work earned. Your own grade is in the gradebook.";
        group.grade = grade_row(group, verdict, {});
        zip_.add(name, feedback_named(name, assignment_, group, verdict.result));
    }
}

}  // namespace motes::grading
