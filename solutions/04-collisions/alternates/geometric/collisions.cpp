// A right answer by geometry: cross products, and Pythagoras in place of the quadratic formula.
#include "collisions.hpp"

namespace motes::collisions {

static Vec3 along_surface(Vec3 vector, Vec3 normal) {
    return cross(normal, cross(vector, normal));
}

Contact plane_contact(Vec3 from, Vec3 to, double radius, Plane plane) {
    const Vec3 raised = plane.point + radius * plane.normal;
    Contact contact;
    contact.normal = plane.normal;
    if (dot(to - from, plane.normal) < -1e-9) {
        const double s = dot(raised - from, plane.normal) / dot(to - from, plane.normal);
        contact.hit = s <= 1;
        contact.fraction = s < 0 ? 0 : s;
    }
    return contact;
}

Contact sphere_contact(Vec3 from, Vec3 to, double radius, Sphere sphere) {
    if (from == to) return {false, -1, {}};
    const Vec3 heading = normalize(to - from);
    const double ahead = dot(sphere.centre - from, heading);
    const double aside = length(cross(sphere.centre - from, heading));
    const double reach = sphere.radius + radius;
    if (ahead <= 0 || aside > reach) return {false, -1, {}};
    const double travelled = fmax(0, ahead - sqrt((reach - aside) * (reach + aside)));
    return {travelled <= distance(from, to), travelled / distance(from, to),
            normalize(from + travelled * heading - sphere.centre)};
}

Vec3 bounce(Vec3 velocity, Vec3 normal, double ball_dampening, double surface_dampening) {
    const Vec3 tangent = along_surface(velocity, normal);
    Vec3 rebound = tangent - velocity;
    rebound -= ball_dampening * rebound;
    rebound -= surface_dampening * rebound;
    return dot(velocity, normal) < 0 ? tangent + rebound : velocity;
}

Vec3 apply_friction(Vec3 velocity, Vec3 normal, double friction, double kick) {
    const Vec3 tangent = along_surface(velocity, normal);
    return velocity - tangent * fmin(1, friction * kick / (length(tangent) + 1e-12));
}

Vec3 rough_normal(Vec3 normal, Vec3 jitter, double roughness) {
    const Vec3 tilt = roughness * along_surface(jitter, normal);
    return (normal + tilt) / sqrt(1 + dot(tilt, tilt));
}

Vec3 come_to_rest(Vec3 velocity, Vec3 normal, Vec3 gravity, double shortest_hop) {
    const Vec3 later = velocity * shortest_hop + gravity * shortest_hop * shortest_hop / 2;
    return dot(later, normal) < 0 ? along_surface(velocity, normal) : velocity;
}

}  // namespace motes::collisions
