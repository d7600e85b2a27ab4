// Numbers and text as bytes, the same on every machine: what passes between the judge and a
// worker, and what a student's copy keeps of the reference. Doubles survive exactly, NaN too.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "autograder/checks/values.hpp"

namespace motes {

struct [[gnu::visibility("default")]] WireError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class WireWriter {
public:
    WireWriter& count(std::uint64_t value);
    WireWriter& text(std::string_view value);
    WireWriter& values(const Values& value);

    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// Trusts nothing that it reads. Throws WireError.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : bytes_(bytes) {}

    std::uint64_t count();
    /// A count that must be below `limit`.
    std::uint64_t count_below(std::uint64_t limit);
    std::string text();
    Values values();

    bool at_end() const { return bytes_.empty(); }

private:
    std::string_view take(std::uint64_t size);

    std::string_view bytes_;
};

}  // namespace motes
