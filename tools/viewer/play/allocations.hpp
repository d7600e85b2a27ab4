// Scenes do not report their size, so the timeline measures what copying one allocates.
#pragma once

#include <cstddef>

namespace motes {

/// All that this thread has ever asked of operator new.
std::size_t bytes_allocated();

}  // namespace motes
