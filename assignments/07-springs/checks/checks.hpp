// The checks, in three groups.
#pragma once

#include "autograder/checks/checks.hpp"
#include "tasks.hpp"

namespace motes::springs {

void check_forces(Checks& checks);
void check_motion(Checks& checks);
void check_cloth(Checks& checks);

}  // namespace motes::springs
