// What a run keeps in its output folder for the runs after it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "autograder/mark/result.hpp"

namespace motes::grading {

/// What the last finished run wrote.
struct Ledger {
    std::map<std::string, std::string> key_by_row;
    std::set<std::string> stems;
};

/// Any number of threads and processes may share one. Every file in it is replaced whole.
class OutFolder {
public:
    /// Makes it if need be. Throws InputError if it belongs to another assignment, to a newer
    /// Motes, or to something else altogether.
    OutFolder(std::filesystem::path path, std::string assignment);

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Nothing if the result is absent or damaged.
    std::optional<Result> cached(const std::string& key) const;
    void cache(const std::string& key, const Result& result) const;

    Ledger ledger() const;
    void write(const Ledger& ledger) const;

    /// The version that this replaces, which somebody may have edited, moves to earlier/.
    void write_grades(const std::string& csv) const;

    /// A copy of the overrides last given.
    std::filesystem::path kept_overrides() const { return path_ / ".motes" / "overrides.csv"; }
    std::filesystem::path lock() const { return path_ / ".motes" / "lock"; }

private:
    std::filesystem::path ledger_file() const { return path_ / ".motes" / "ledger.csv"; }

    std::filesystem::path path_;
    std::string assignment_;
};

}  // namespace motes::grading
