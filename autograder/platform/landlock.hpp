// Protecting files with Landlock, which needs no privileges and no namespaces.
#pragma once

#include "autograder/platform/confine.hpp"

namespace motes {

/// Leaves this process able to read `policy.readable`, and to write only in `policy.scratch`.
void restrict_files(const Policy& policy);

}  // namespace motes
