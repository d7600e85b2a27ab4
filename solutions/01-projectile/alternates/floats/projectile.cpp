// A right answer that does its arithmetic in float.
#include "projectile.hpp"

namespace motes::projectile {

using glm::vec2;

Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    const auto h = static_cast<float>(dt);
    const vec2 velocity(body.velocity);
    return {vec2(body.position) + h * velocity,
            velocity + h / static_cast<float>(mass) * vec2(force)};
}

Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    const auto h = static_cast<float>(dt);
    const vec2 velocity = vec2(body.velocity) + h / static_cast<float>(mass) * vec2(force);
    return {vec2(body.position) + h * velocity, velocity};
}

Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    const auto time = static_cast<float>(t);
    return vec2(launch.position) + time * (vec2(launch.velocity) + 0.5F * time * vec2(gravity));
}

Vec2 aim_at_ring(Vec2 start, Vec2 ring, double g) {
    const vec2 offset = vec2(ring) - vec2(start);
    const float climb_time = std::sqrt(2 * offset.y / static_cast<float>(g));
    return vec2(offset.x, 2 * offset.y) / climb_time;
}

Schedule steps_due(double leftover, double frame_time, double dt) {
    const auto h = static_cast<float>(dt);
    auto waiting = static_cast<float>(leftover + frame_time);
    int steps = 0;
    while (waiting >= h) {
        waiting -= h;
        ++steps;
    }
    return {steps, waiting};
}

}  // namespace motes::projectile
