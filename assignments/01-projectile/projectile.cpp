#include "projectile.hpp"

namespace motes::projectile {

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    // 1. Find the acceleration from the force and the mass.
    // 2. Move the body with the velocity that it has now.
    // 3. Change its velocity by the acceleration, and return the body.
    not_started();
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    // 1. Find the acceleration, and with it the new velocity.
    // 2. Move the body with that new velocity, and return the body.
    not_started();
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    // 1. Find where the body would have coasted to with no gravity.
    // 2. Add how far it has fallen by time t.
    not_started();
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    // 1. Find the upward speed that runs out just at the ring's height above the start.
    // 2. Find how long that climb takes.
    // 3. Find the sideways speed that reaches the ring in the same time.
    not_started();
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    // 1. Add up the time that is waiting to be simulated.
    // 2. Count the whole steps that fit into it.
    // 3. Return that count, and the time that is left.
    not_started();
}

}  // namespace motes::projectile
