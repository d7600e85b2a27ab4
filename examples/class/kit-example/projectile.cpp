// An invented submission: the aim has a slip that no known mistake matches.
#include "projectile.hpp"

namespace motes::projectile {

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    Vec2 a = force / mass;
    return {body.position + body.velocity * dt, body.velocity + a * dt};
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    body.velocity += force / mass * dt;
    body.position += body.velocity * dt;
    return body;
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    return launch.position + launch.velocity * t + 0.5 * gravity * t * t;
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    double time = sqrt(2 * (ring.y - start.y) / g);
    return {ring.x - start.x / time, g * time};
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    int steps = (leftover + frame_time) / dt;
    return {steps, leftover + frame_time - steps * dt};
}

}  // namespace motes::projectile
