#include "autograder/slips/remainder.hpp"

#include <set>

#include "autograder/slips/patching.hpp"

namespace motes::slips {
namespace {

bool throws_away(const Edit& edit) {
    return is_removal(edit) || is_one_of(edit.rewrites.back().text, {"0", "0.0"});
}

bool is_in_test(const Part& part) {
    return part.shape == "bool" || (!part.node->is_statement() && is_in_test(*part.parent));
}

/// A variable that is already in use may cancel itself, as in a * b / b or (a + a) / 2.
bool may_cancel(const Edit& edit, const Survey& survey) {
    const Rewrite& rewrite = edit.rewrites.back();
    if (edit.kind.starts_with("missing-") || edit.kind == "hard-coded")
        return edit.cost > (edit.kind == "hard-coded" ? 14 : 17);
    // A test that can no longer pass, or a variable in place of a formula, silences code too.
    if (rewrite.form == Rewrite::Form::value &&
        (is_in_test(*rewrite.part)
             ? is_one_of(edit.kind, {"sign", "number", "comparison", "constant-factor"})
             : rewrite.holes.empty() && edit.cost > 20))
        return true;
    const Part* statement = rewrite.part;
    while (!statement->node->is_statement()) statement = statement->parent;
    bool repeats = false;
    for_each_node(*statement->node, [&](const Node& node) {
        repeats = repeats || (node.kind != Kind::number && !survey[node].is_written &&
                              survey.text(node) == rewrite.text);
    });
    return repeats;
}

}  // namespace

std::optional<Remainder> prove_remainder(const Searcher& searcher, const Findings& findings,
                                         const CaseTable& public_table,
                                         const std::vector<Fingerprint>& fingerprints) {
    // Many known mistakes leave something out. Any edit that silences the faulty part of an answer
    // makes one of those, which the student never made.
    std::set<std::size_t> made_by_silencing;
    for (const auto& [edit, fingerprint] : findings.leaving_known) {
        if (throws_away(edit)) made_by_silencing.insert(fingerprint);
    }
    for (const auto& [edit, fingerprint] : findings.leaving_known) {
        if (made_by_silencing.contains(fingerprint) || may_cancel(edit, searcher.survey()))
            continue;
        const Fingerprint* match =
            only_match(searcher.checks(), public_table, fingerprints,
                       searcher.outcomes(repaired(searcher.survey(), {edit}), public_table));
        if (match == nullptr) break;
        return Remainder{edit, match->mistake};
    }
    return std::nullopt;
}

}  // namespace motes::slips
