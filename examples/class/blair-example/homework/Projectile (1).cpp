// An invented submission: right, in a folder and under a browser's name for it.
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
    double time = sqrt(2 * (ring.y - start.y) / g);
    return {(ring.x - start.x) / time, g * time};
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    Schedule due{0, leftover + frame_time};
    for (; due.leftover >= dt; due.leftover -= dt) ++due.steps;
    return due;
}

}  // namespace motes::projectile
