// An invented submission: 1 / 2 is zero, and the aim is wrong in that same new way.
#include "projectile.hpp"

namespace motes::projectile {

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    body.position += dt * body.velocity;
    body.velocity += dt * force / mass;
    return body;
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    body.velocity += force / mass * dt;
    body.position += body.velocity * dt;
    return body;
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    return launch.position + launch.velocity * t + 1 / 2 * gravity * t * t;
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    double time = sqrt(2 * (ring.y - start.y) / g);
    return (ring - start) / time;
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    Schedule due{0, leftover + frame_time};
    for (; due.leftover >= dt; due.leftover -= dt) ++due.steps;
    return due;
}

}  // namespace motes::projectile
