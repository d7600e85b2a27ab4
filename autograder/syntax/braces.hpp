// Finding the brace that is missing or extra. A compiler notices one only in some later function.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "autograder/syntax/items.hpp"

namespace motes::syntax {

struct BraceFault {
    std::size_t function = 0;  ///< An offset in the head of the function that it spoils.
    std::size_t place = 0;     ///< The offset that `words` are about.
    std::string words;
    /// The file with that function's extent made good, line for line. Its body may be nonsense.
    std::string mended;
};

/// The first fault that can be pinned on a function. The functions called `tasks` belong directly
/// in a namespace whose name ends in `space`. Ask only about a file that does not compile.
std::optional<BraceFault> find_brace_fault(const std::string& source, const std::string& space,
                                           const std::set<std::string>& tasks);

/// How many more braces open than close.
int brace_surplus(Tokens tokens);

}  // namespace motes::syntax
