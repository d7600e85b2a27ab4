#include "projectile.hpp"

namespace motes::projectile {

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    // BEGIN SOLUTION
    //> 1. Find the acceleration from the force and the mass.
    //> 2. Move the body with the velocity that it has now.
    //> 3. Change its velocity by the acceleration, and return the body.
    const Vec2 acceleration = force / mass;
    const Vec2 position = body.position + body.velocity * dt;
    const Vec2 velocity = body.velocity + acceleration * dt;
    return {position, velocity};
    // END SOLUTION
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    // BEGIN SOLUTION
    //> 1. Find the acceleration, and with it the new velocity.
    //> 2. Move the body with that new velocity, and return the body.
    const Vec2 acceleration = force / mass;
    const Vec2 velocity = body.velocity + acceleration * dt;
    const Vec2 position = body.position + velocity * dt;
    return {position, velocity};
    // END SOLUTION
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    // BEGIN SOLUTION
    //> 1. Find where the body would have coasted to with no gravity.
    //> 2. Add how far it has fallen by time t.
    const Vec2 coasted = launch.position + launch.velocity * t;
    const Vec2 fallen = gravity * t * t / 2;
    return coasted + fallen;
    // END SOLUTION
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    // BEGIN SOLUTION
    //> 1. Find the upward speed that runs out just at the ring's height above the start.
    //> 2. Find how long that climb takes.
    //> 3. Find the sideways speed that reaches the ring in the same time.
    const Vec2 offset = ring - start;
    const double upward = sqrt(2 * g * offset.y);
    const double climb_time = upward / g;
    return {offset.x / climb_time, upward};
    // END SOLUTION
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    // BEGIN SOLUTION
    //> 1. Add up the time that is waiting to be simulated.
    //> 2. Count the whole steps that fit into it.
    //> 3. Return that count, and the time that is left.
    const double waiting = leftover + frame_time;
    const int steps = static_cast<int>(floor(waiting / dt));
    return {steps, waiting - steps * dt};
    // END SOLUTION
}

}  // namespace motes::projectile
