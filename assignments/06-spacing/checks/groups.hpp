#pragma once

#include "autograder/checks/checks.hpp"

namespace motes::spacing {

void check_flow(Checks& checks);
void check_grid(Checks& checks);

}  // namespace motes::spacing
