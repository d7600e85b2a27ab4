// The checks, in two groups.
#pragma once

#include "autograder/checks/checks.hpp"
#include "tasks.hpp"

namespace motes::collisions {

inline constexpr Vec3 up{0, 1, 0};

/// A random unit vector at right angles to the unit vector `axis`.
Vec3 any_direction_across(Random& any, Vec3 axis);
/// Of a size between `least` and `most`, and of either sign.
double any_signed(Random& any, double least, double most);

void check_contacts(Checks& checks);
void check_responses(Checks& checks);

}  // namespace motes::collisions
