#include "parts.hpp"

void motes::define_checks(Checks& checks) {
    satellite::check_steppers(checks);
    satellite::check_tables(checks);
}
