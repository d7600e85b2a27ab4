#pragma once

#include "autograder/checks/checks.hpp"
#include "tasks.hpp"

namespace motes::forces {

/// weight, viscous_drag, acceleration and gravitation.
void check_forces(Checks& checks);
/// aerodynamic_drag, buoyancy, lift and vortex_wind.
void check_fluids(Checks& checks);
/// spin, emit and retire.
void check_particles(Checks& checks);

}  // namespace motes::forces
