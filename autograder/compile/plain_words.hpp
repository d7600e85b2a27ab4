// A compile error in a beginner's terms.
#pragma once

#include <string>

#include "autograder/compile/compiler_messages.hpp"

namespace motes {

/// What to write instead, or "" if `error` is none of the usual ones. `source` is the file that it
/// is in, and `header` declares the tasks.
std::string plain_words(const CompilerMessage& error, const std::string& source,
                        const std::string& header);

}  // namespace motes
