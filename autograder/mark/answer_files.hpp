// The stored form of an answer key: TASK.mistakes, and the tables TASK.expected, .spare, .simple
// and .varied. Checks are named rather than numbered, so a file outlives a reordering of the
// checks.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "autograder/mark/answer_key.hpp"

namespace motes {

std::string encode_table(const Checks& checks, const CaseTable& table);
std::string encode_fingerprints(const std::vector<Fingerprint>& fingerprints);

// Both throw SetupError for a file that is damaged, or from a newer Motes.
CaseTable read_table(const std::filesystem::path& file, const Checks& checks,
                     const std::string& task);
std::vector<Fingerprint> read_fingerprints(const std::filesystem::path& file);

}  // namespace motes
