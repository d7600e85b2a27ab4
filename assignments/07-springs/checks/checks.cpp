#include "checks.hpp"

void motes::define_checks(Checks& checks) {
    springs::check_forces(checks);
    springs::check_motion(checks);
    springs::check_cloth(checks);
}
