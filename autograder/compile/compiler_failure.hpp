// Whose fault it is that the compiler failed.
#pragma once

#include "autograder/platform/process.hpp"

namespace motes {

enum class Blame {
    source,   ///< The compiler read it all, and objects.
    machine,  ///< A signal from outside, a full disk, or the like.
    unclear,  ///< It crashed, passed a limit or could not link, which either could cause.
};

Blame blame_for(const Finished& compiler);

}  // namespace motes
