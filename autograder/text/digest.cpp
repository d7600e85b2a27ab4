#include "autograder/text/digest.hpp"

#include <fmt/core.h>

namespace motes {

Digest& Digest::add(std::string_view part) {
    constexpr std::uint64_t fnv_prime = 0x100000001b3U;
    for (const char byte : part) state_ = (state_ ^ static_cast<unsigned char>(byte)) * fnv_prime;
    state_ = (state_ ^ (state_ >> 32U) ^ (part.size() + 0x100)) * fnv_prime;
    return *this;
}

std::string Digest::hex() const {
    return fmt::format("{:016x}", state_);
}

}  // namespace motes
