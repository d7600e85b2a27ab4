// An invented submission: two tasks are not started.
#include "projectile.hpp"

namespace motes::projectile {

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    body.position += dt * body.velocity;
    body.velocity += dt * force / mass;
    return body;
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    Vec2 v = body.velocity + dt * force / mass;
    return {body.position + dt * v, v};
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    return launch.position + launch.velocity * t + 0.5 * gravity * t * t;
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    not_started();
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    not_started();
}

}  // namespace motes::projectile
