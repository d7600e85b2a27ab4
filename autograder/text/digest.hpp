// A hash that never changes: releases list it, and it seeds the cases.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace motes {

/// The same on every machine. It is not cryptographic.
class Digest {
public:
    /// Adding "ab", "c" differs from adding "a", "bc".
    Digest& add(std::string_view part);
    std::uint64_t value() const { return state_; }
    std::string hex() const;

private:
    std::uint64_t state_ = 0xcbf29ce484222325U;
};

}  // namespace motes
