// Proving an assignment sound.
#pragma once

#include <string>
#include <vector>

#include "autograder/judge.hpp"

namespace motes {

struct Verification {
    std::string id;
    int mistakes = 0;
    int named = 0;  ///< Mistakes that lose points and are named as themselves.
    int alternates = 0;
    int accepted = 0;                   ///< Other right answers with full marks under every seed.
    std::vector<std::string> problems;  ///< Empty if the assignment is sound.
};

/// The reference and the other right answers get full marks under twenty seeds; the starter
/// compiles and earns nothing, nor do answers of all zeros; each known mistake costs its own task
/// alone, lies well apart from all others and is named; and each link to the lecture leads
/// somewhere.
Verification verify(const Judge& judge);

/// Spares `require_sound` from verifying again what has just passed.
void remember_sound(const Course& course, const Judge& judge);

/// Throws Unsound for whatever `verify` finds, but for starters that are out of date on disk, which
/// are never the ones given out. The right answers must pass under `hidden_seed` too.
void require_sound(const Course& course, const Judge& judge,
                   std::optional<std::uint64_t> hidden_seed = {});

}  // namespace motes
