// An answer that cannot be repaired may still be a known mistake with one more slip on top.
#pragma once

#include "autograder/slips/searcher.hpp"

namespace motes::slips {

struct Remainder {
    Edit edit;            ///< It mends the slip.
    std::string mistake;  ///< The id of the one whose fingerprint is then left.
};

/// The plainest edit that a worker says leaves a fingerprint, if that can be trusted and proved.
std::optional<Remainder> prove_remainder(const Searcher& searcher, const Findings& findings,
                                         const CaseTable& public_table,
                                         const std::vector<Fingerprint>& fingerprints);

}  // namespace motes::slips
