// Compiling a schema of one task's function, and having a confined worker search it.
#pragma once

#include "autograder/mark/case_table.hpp"
#include "autograder/run/prober.hpp"
#include "autograder/slips/edit.hpp"

namespace motes::slips {

/// What the worker says. Student code ran there, so nothing but its form can be trusted.
struct Findings {
    std::vector<std::vector<Edit>> passing;
    std::vector<std::pair<int, std::vector<double>>> values;  ///< By slot, in the order taken.
    int first_nan = -1;
    bool is_complete = false;
};

class Searcher {
public:
    Searcher(const Builder& builder, const Prober& prober, const Assignment& assignment,
             Sources sources, const Task& task);

    const Survey& survey() const { return survey_; }

    /// `traced` is a further case, on which to follow the variables.
    Findings search(Edits edits, const CaseTable& table, search::Goal goal,
                    const std::optional<Case>& traced = {}) const;

    /// Whether the task passes every case when its file is `text`, compiled and run as usual.
    bool passes(const std::string& text, const CaseTable& table) const;

private:
    Build build(const std::string& text) const;
    std::uint64_t work_of_a_run(const CaseTable& table) const;
    /// Returns the driver's errors, if a shader did not compile.
    std::string run_worker(const Build& schema, const Edits& edits, const CaseTable& table,
                           search::Goal goal, const std::optional<Case>& traced,
                           Findings& findings) const;

    const Builder& builder_;
    const Prober& prober_;
    const Assignment& assignment_;
    Sources sources_;
    const Task& task_;
    Survey survey_;
    /// By text. Further formulas leave a schema of C++ as it was.
    mutable std::map<std::string, Build> builds_;
};

}  // namespace motes::slips
