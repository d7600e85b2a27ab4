// A task's cases with their right answers, and the marking of outcomes against them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "autograder/checks/compare.hpp"
#include "autograder/checks/job.hpp"
#include "autograder/mark/result.hpp"

namespace motes {

struct CaseTable {
    std::vector<Case> cases;
    std::vector<Values> expected;
    int rounds = 1;   ///< The number of seeds that it was drawn from.
    int dropped = 0;  ///< Drawn cases that the reference itself failed. They count against nobody.
};

/// A known mistake's outcomes on the public cases.
struct Fingerprint {
    std::string mistake;
    std::vector<Values> outcomes;
};

/// Each check's examples, then its cases from a fixed seed.
std::vector<Case> public_cases(const Checks& checks, const std::string& task);
std::vector<Case> drawn_cases(const Checks& checks, const std::string& task,
                              const std::vector<std::uint64_t>& seeds);

/// The indices of the cases that `outcomes` fail. A case with no outcome fails.
std::vector<std::size_t> failing_cases(const Checks& checks, const CaseTable& table,
                                       const std::vector<Values>& outcomes);

/// What to show of the case at `index`, for which an answer gave `actual`.
FailingCase failure_at(const Checks& checks, const CaseTable& table, std::size_t index,
                       const Values& actual);

/// The greatest Difference::tolerances between two sets of outcomes of the table's cases.
double separation(const Checks& checks, const CaseTable& table, const std::vector<Values>& from,
                  const std::vector<Values>& to);

/// The fingerprint that `outcomes` match, or null if none does, or several.
const Fingerprint* only_match(const Checks& checks, const CaseTable& table,
                              const std::vector<Fingerprint>& fingerprints,
                              const std::vector<Values>& outcomes);

}  // namespace motes
