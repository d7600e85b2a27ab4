// From the addresses in a crash report to a line of the student's.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "autograder/compile/sandbox.hpp"

namespace motes {

/// The innermost "file:line" among `offsets` into `library` whose file has one of `names`, or "".
std::string crash_line(const Sandbox& sandbox, Policy limits, const std::filesystem::path& library,
                       const std::vector<std::uint64_t>& offsets,
                       const std::vector<std::string>& names);

}  // namespace motes
