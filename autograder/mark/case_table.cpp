#include "autograder/mark/case_table.hpp"

#include <algorithm>
#include <limits>

#include "autograder/text/digest.hpp"

namespace motes {
namespace {

/// Seeded by name, so that adding a check leaves the cases of the others as they were.
void draw_into(std::vector<Case>& cases, const Checks& checks, std::size_t index,
               const std::string& seed) {
    const Check& check = checks.all[index];
    Random any(Digest().add(seed).add(check.task).add(check.name).value());
    for (int i = 0; i < check.case_count; ++i) cases.push_back({index, check.draw(any)});
}

}  // namespace

std::vector<Case> public_cases(const Checks& checks, const std::string& task) {
    std::vector<Case> cases;
    for (std::size_t index = 0; index < checks.all.size(); ++index) {
        const Check& check = checks.all[index];
        if (check.task != task) continue;
        for (const Values& example : check.examples) cases.push_back({index, example});
        if (check.is_stretched) {
            for (const Values& inputs : cases_to_the_limits(check.draw_any))
                cases.push_back({index, inputs});
        }
        if (!check.trial) draw_into(cases, checks, index, "public");
    }
    return cases;
}

std::vector<Case> drawn_cases(const Checks& checks, const std::string& task,
                              const std::vector<std::uint64_t>& seeds) {
    std::vector<Case> cases;
    for (std::size_t index = 0; index < checks.all.size(); ++index) {
        if (checks.all[index].task != task) continue;
        for (const std::uint64_t seed : seeds)
            draw_into(cases, checks, index, std::to_string(seed));
    }
    return cases;
}

std::vector<std::size_t> failing_cases(const Checks& checks, const CaseTable& table,
                                       const std::vector<Values>& outcomes) {
    std::vector<std::size_t> failing;
    for (std::size_t i = 0; i < table.cases.size(); ++i) {
        const Case& one = table.cases[i];
        if (i >= outcomes.size() ||
            !assess(checks.all.at(one.check), one.inputs, table.expected[i], outcomes[i]).passed) {
            failing.push_back(i);
        }
    }
    return failing;
}

FailingCase failure_at(const Checks& checks, const CaseTable& table, std::size_t index,
                       const Values& actual) {
    const Check& check = checks.all[table.cases[index].check];
    const Values& inputs = table.cases[index].inputs;
    const Values& expected = table.expected[index];
    return {check.name, inputs, expected, actual,
            assess(check, inputs, expected, actual).difference.quantity};
}

double separation(const Checks& checks, const CaseTable& table, const std::vector<Values>& from,
                  const std::vector<Values>& to) {
    if (from.size() != table.cases.size() || to.size() != table.cases.size()) {
        return std::numeric_limits<double>::infinity();
    }
    double greatest = 0;
    for (std::size_t i = 0; i < table.cases.size(); ++i) {
        const Case& one = table.cases[i];
        greatest = std::max(
            greatest, difference(checks.all.at(one.check), one.inputs, from[i], to[i]).tolerances);
    }
    return greatest;
}

const Fingerprint* only_match(const Checks& checks, const CaseTable& table,
                              const std::vector<Fingerprint>& fingerprints,
                              const std::vector<Values>& outcomes) {
    std::vector<const Fingerprint*> matches;
    for (const Fingerprint& one : fingerprints) {
        if (separation(checks, table, one.outcomes, outcomes) <= 1) matches.push_back(&one);
    }
    return matches.size() == 1 ? matches[0] : nullptr;
}

}  // namespace motes
