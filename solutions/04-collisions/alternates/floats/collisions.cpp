// A right answer that does its arithmetic in float.
#include "collisions.hpp"

namespace motes::collisions {

using glm::vec3;

static float single(double number) {
    return static_cast<float>(number);
}

Contact plane_contact(Vec3 from, Vec3 to, double radius, Plane plane) {
    const vec3 n(plane.normal);
    const float closing = dot(vec3(from) - vec3(to), n);
    const float gap = dot(vec3(from), n) - dot(vec3(plane.point), n) - single(radius);
    return {closing > 0 && gap <= closing, fmaxf(gap / closing, 0), n};
}

Contact sphere_contact(Vec3 from, Vec3 to, double radius, Sphere sphere) {
    const vec3 start = vec3(from) - vec3(sphere.centre);
    const vec3 path = vec3(to) - vec3(from);
    const float a = dot(path, path);
    const float b = 2 * dot(start, path);
    const float c = dot(start, start) - powf(single(radius + sphere.radius), 2);
    if (b >= 0 || b * b < 4 * a * c) return {};
    const float s = fmaxf(0, (-b - sqrtf(b * b - 4 * a * c)) / (2 * a));
    return {s <= 1, s, normalize(start + s * path)};
}

Vec3 bounce(Vec3 velocity, Vec3 normal, double ball_dampening, double surface_dampening) {
    const float lost =
        single(ball_dampening + surface_dampening - ball_dampening * surface_dampening);
    const float inward = fminf(dot(vec3(velocity), vec3(normal)), 0);
    return vec3(velocity) - (2 - lost) * inward * vec3(normal);
}

Vec3 apply_friction(Vec3 velocity, Vec3 normal, double friction, double kick) {
    const vec3 v(velocity);
    const vec3 tangent = v - dot(v, vec3(normal)) * vec3(normal);
    if (length(tangent) < 1e-6F) return v;
    return v - fminf(length(tangent), single(friction) * single(kick)) * normalize(tangent);
}

Vec3 rough_normal(Vec3 normal, Vec3 jitter, double roughness) {
    const float r = single(roughness);
    return normalize((1 - r * dot(vec3(jitter), vec3(normal))) * vec3(normal) + r * vec3(jitter));
}

Vec3 come_to_rest(Vec3 velocity, Vec3 normal, Vec3 gravity, double shortest_hop) {
    const float up = dot(vec3(velocity), vec3(normal));
    const bool rests = up < -0.5F * dot(vec3(gravity), vec3(normal)) * single(shortest_hop);
    return rests ? vec3(velocity) - up * vec3(normal) : vec3(velocity);
}

}  // namespace motes::collisions
