#include "groups.hpp"

void motes::define_checks(Checks& checks) {
    forces::check_forces(checks);
    forces::check_fluids(checks);
    forces::check_particles(checks);
}
