// A right answer that works one component at a time, with fused multiply-add.
#include "projectile.hpp"

namespace motes::projectile {

static void advance(Vec2& value, Vec2 rate, double dt) {
    value.x = fma(rate.x, dt, value.x);
    value.y = fma(rate.y, dt, value.y);
}

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    advance(body.position, body.velocity, dt);
    advance(body.velocity, force, dt / mass);
    return body;
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    advance(body.velocity, force, dt / mass);
    advance(body.position, body.velocity, dt);
    return body;
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    Vec2 average_velocity = launch.velocity;
    advance(average_velocity, gravity, 0.5 * t);
    advance(launch.position, average_velocity, t);
    return launch.position;
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    const double height = ring.y - start.y;
    const double angle = atan2(2 * height, ring.x - start.x);
    const double speed = pow(2 * g * height, 0.5) / sin(angle);
    return {speed * cos(angle), speed * sin(angle)};
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    const double rest = fmod(frame_time + leftover, dt);
    return {static_cast<int>(lround((frame_time + leftover - rest) / dt)), rest};
}

}  // namespace motes::projectile
