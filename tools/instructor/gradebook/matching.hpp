// Who on the roster handed in a submission.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/instructor/gradebook/roster.hpp"

namespace motes::grading {

class RosterIndex {
public:
    explicit RosterIndex(const Roster& roster);

    /// The members of the Moodle group whose work `submission` is; empty if it is no group's.
    std::vector<const Student*> group(const Submission& submission) const;

    /// Null unless exactly one student fits.
    const Student* student(const Submission& submission, const Author& author) const;

    /// The one student who has `text` as an id of any kind, or null.
    const Student* known_as(const std::string& text) const;

private:
    using Index = std::map<std::string, std::vector<const Student*>>;

    Origin lms_;
    Index by_id_;
    Index by_other_id_;
    Index by_name_;
    Index by_group_;
};

/// Whether two spellings could be of one name: "examplealex", "Alex Example" and "Example, Alex".
bool could_be_one_name(const std::string& first, const std::string& second);

}  // namespace motes::grading
