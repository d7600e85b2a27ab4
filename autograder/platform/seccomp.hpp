// Refusing system calls with libseccomp.
#pragma once

#include "autograder/platform/confine.hpp"

namespace motes {

/// A tool loses the network and signals to others. A probe keeps only what computing needs.
void filter_system_calls(Isolation isolation, Job job);

}  // namespace motes
