#pragma once

#include "autograder/checks/checks.hpp"
#include "tasks.hpp"

namespace motes::satellite {

void check_steppers(Checks& checks);
void check_tables(Checks& checks);

}  // namespace motes::satellite
