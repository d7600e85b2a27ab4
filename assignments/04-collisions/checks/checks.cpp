#include "checks.hpp"

namespace motes::collisions {

Vec3 any_direction_across(Random& any, Vec3 axis) {
    const Vec3 first = normalize(cross(axis, abs(axis.y) < 0.9 ? up : Vec3{1, 0, 0}));
    const Vec2 turn = any.direction2();
    return turn.x * first + turn.y * cross(axis, first);
}

double any_signed(Random& any, double least, double most) {
    const double size = any.real(least, most);
    return any.integer(0, 1) == 0 ? size : -size;
}

}  // namespace motes::collisions

void motes::define_checks(Checks& checks) {
    collisions::check_contacts(checks);
    collisions::check_responses(checks);
}
