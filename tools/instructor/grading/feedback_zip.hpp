// feedback.zip: each student's feedback, under the name and in the form that their LMS takes back.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "tools/archive/zip_writer.hpp"
#include "tools/instructor/gradebook/scoring.hpp"

namespace motes::grading {

class FeedbackZip {
public:
    FeedbackZip(const Assignment& assignment, const std::vector<Row>& rows,
                const std::filesystem::path& path);

    /// `row` has a submission and its grade.
    void add(const Row& row, const Verdict& verdict);
    void finish() { zip_.finish(); }

private:
    bool may_be_shared(const Row& row) const;

    const Assignment& assignment_;
    ZipWriter zip_;
    std::map<const Submission*, int> readers_;
    std::set<const Submission*> written_;
};

}  // namespace motes::grading
