#include "tools/instructor/grading/gather.hpp"

#include "autograder/platform/files.hpp"
#include "tools/archive/zip_writer.hpp"
#include "tools/instructor/gradebook/tables.hpp"
#include "tools/instructor/pages/feedback.hpp"
#include "tools/instructor/pages/index.hpp"

namespace motes::grading {
namespace {

// After a fault, a student keeps the result that the last run gave them.
Verdict find_verdict(const Row& row, const Judged& judged, const OutFolder& out, Ledger& ledger) {
    const auto key = judged.keys.find(row.submission);
    if (key == judged.keys.end()) return {};
    Verdict verdict{.result = out.cached(key->second)};
    if (verdict.result) {
        ledger.key_by_row[row.id] = key->second;
        return verdict;
    }
    const auto fault = judged.faults.find(key->second);
    verdict.fault = fault != judged.faults.end() ? fault->second : "its result has left the cache";
    const auto earlier = ledger.key_by_row.find(row.id);
    if (earlier != ledger.key_by_row.end()) verdict.result = out.cached(earlier->second);
    return verdict;
}

void write_student_files(const Assignment& assignment, const Row& row, const Verdict& verdict,
                         const OutFolder& out) {
    const std::filesystem::path result_file = out / "results" / (row.stem + ".json");
    if (verdict.result) {
        write_file(result_file, to_json(*verdict.result) + "\n");
    } else {
        std::filesystem::remove(result_file);
    }
    const Sources sources = read_sources(row.submission->files);
    for (const std::string& file : assignment.files) {
        const std::filesystem::path copy = out / "sources" / row.stem / file;
        if (sources.contains(file)) {
            write_file(copy, sources.at(file));
        } else {
            std::filesystem::remove(copy);
        }
    }
}

void remove_student_files(const std::string& stem, const OutFolder& out) {
    std::filesystem::remove(out / "results" / (stem + ".json"));
    std::filesystem::remove(out / "feedback" / (stem + ".html"));
    std::filesystem::remove_all(out / "sources" / stem);
}

class FeedbackZip {
public:
    FeedbackZip(const Assignment& assignment, const std::vector<Row>& rows, const OutFolder& out)
        : assignment_(assignment), zip_(out / "feedback.zip") {
        for (const Row& row : rows) ++readers_[row.submission];
    }

    void add(const Row& row, const Verdict& verdict, const std::string& own_page) {
        const Submission& submission = *row.submission;
        if (submission.feedback_name.empty()) {
            zip_.add(row.stem + ".html", own_page);
        } else if (readers_[&submission] == 1) {
            zip_.add(submission.feedback_name, own_page);
        } else if (shared_.insert(&submission).second) {
            // The LMS shows one page to the whole group, so it holds nothing about any one member.
            Row group{.name = submission.authors[0].name, .submission = &submission};
            group.grade = grade_row(group, verdict, {});
            zip_.add(submission.feedback_name, feedback_page(assignment_, group, verdict.result));
        }
    }

    void finish() { zip_.finish(); }

private:
    const Assignment& assignment_;
    ZipWriter zip_;
    std::map<const Submission*, int> readers_;
    std::set<const Submission*> shared_;
};

}  // namespace

void gather(const Assignment& assignment, std::vector<Row>& rows, const Roster* roster,
            const Judged& judged, const LatePolicy& policy, const OutFolder& out) {
    const Descriptor turn = lock_file(out.lock());
    Ledger ledger = out.ledger();
    std::set<std::string> stems;
    for (const Row& row : rows) {
        if (row.submission != nullptr) stems.insert(row.stem);
    }
    for (const std::string& stem : ledger.stems) {
        if (!stems.contains(stem)) remove_student_files(stem, out);
    }
    ledger.stems = stems;
    out.write(ledger);

    ClassFindings findings;
    FeedbackZip zip(assignment, rows, out);
    for (Row& row : rows) {
        const Verdict verdict = find_verdict(row, judged, out, ledger);
        row.grade = grade_row(row, verdict, policy);
        if (row.submission == nullptr) continue;
        if (verdict.result) findings.add(row, *verdict.result);
        write_student_files(assignment, row, verdict, out);
        const std::string page = feedback_page(assignment, row, verdict.result);
        write_file(out / "feedback" / (row.stem + ".html"), page);
        zip.add(row, verdict, page);
    }
    zip.finish();
    out.write(ledger);
    out.write_grades(grades_csv(assignment, rows));
    if (roster != nullptr) {
        write_file(out / "upload.csv", upload_csv(*roster, rows, points_available(assignment)));
    } else {
        std::filesystem::remove(out / "upload.csv");  // It would hold older grades.
    }
    write_file(out / "index.html", index_page(assignment, rows, findings));
}

}  // namespace motes::grading
