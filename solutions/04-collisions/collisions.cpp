#include "collisions.hpp"

namespace motes::collisions {

Contact plane_contact(Vec3 from, Vec3 to, double radius, Plane plane) {
    // BEGIN SOLUTION
    //> 1. Find the gap between the ball's skin and the plane, before and after the step.
    //> 2. It is a miss if the gap is not shrinking, or is still open at the end.
    //> 3. Otherwise find the fraction of the step at which the gap closes: 0 if it began closed.
    const auto gap_at = [&](Vec3 centre) {
        return dot(centre - plane.point, plane.normal) - radius;
    };
    const double before = gap_at(from);
    const double after = gap_at(to);
    if (after >= before || after > 0) return {};
    if (before <= 0) return {true, 0, plane.normal};
    return {true, before / (before - after), plane.normal};
    // END SOLUTION
}

Contact sphere_contact(Vec3 from, Vec3 to, double radius, Sphere sphere) {
    // BEGIN SOLUTION
    //> 1. Write the quadratic whose roots are the fractions at which the two just touch.
    //> 2. It is a miss if the ball is not approaching, and a hit at 0 if it began in contact.
    //> 3. Otherwise take the earlier root, if there is one and it lies within the step.
    //> 4. Find the normal from where the ball is at that moment.
    const Vec3 offset = from - sphere.centre;
    const Vec3 move = to - from;
    const double reach = radius + sphere.radius;
    const double a = dot(move, move);
    const double b = dot(offset, move);
    const double c = dot(offset, offset) - reach * reach;
    if (b >= 0) return {};
    if (c <= 0) return {true, 0, normalize(offset)};
    const double discriminant = b * b - a * c;
    if (discriminant < 0) return {};
    const double fraction = (-b - sqrt(discriminant)) / a;
    if (fraction > 1) return {};
    return {true, fraction, normalize(offset + fraction * move)};
    // END SOLUTION
}

Vec3 bounce(Vec3 velocity, Vec3 normal, double ball_dampening, double surface_dampening) {
    // BEGIN SOLUTION
    //> 1. Find the velocity along the normal. If it is not into the surface, change nothing.
    //> 2. Turn the two dampenings into one bounciness.
    //> 3. Reverse and shrink the normal part, and keep the part along the surface.
    const double normal_speed = dot(velocity, normal);
    if (normal_speed >= 0) return velocity;
    const double bounciness = (1 - ball_dampening) * (1 - surface_dampening);
    return velocity - (1 + bounciness) * normal_speed * normal;
    // END SOLUTION
}

Vec3 apply_friction(Vec3 velocity, Vec3 normal, double friction, double kick) {
    // BEGIN SOLUTION
    //> 1. Split the velocity into its normal part and its sliding part.
    //> 2. Find how much sliding speed friction can take. If that is all of it, the sliding stops.
    //> 3. Otherwise shorten the sliding part by that much, and put the two parts together.
    const Vec3 normal_part = dot(velocity, normal) * normal;
    const Vec3 sliding = velocity - normal_part;
    const double speed = length(sliding);
    const double loss = friction * kick;
    if (speed <= loss) return normal_part;
    return normal_part + sliding * (1 - loss / speed);
    // END SOLUTION
}

Vec3 rough_normal(Vec3 normal, Vec3 jitter, double roughness) {
    // BEGIN SOLUTION
    //> 1. Find the part of the jitter that lies along the surface.
    //> 2. Add it to the normal, in proportion to the roughness.
    //> 3. Make the result a normal again.
    const Vec3 sideways = jitter - dot(jitter, normal) * normal;
    return normalize(normal + roughness * sideways);
    // END SOLUTION
}

Vec3 come_to_rest(Vec3 velocity, Vec3 normal, Vec3 gravity, double shortest_hop) {
    // BEGIN SOLUTION
    //> 1. Find how hard gravity presses the ball into the surface. If it does not, change nothing.
    //> 2. Find how long the hop would last, up and down again.
    //> 3. If that is too short, take the normal part out of the velocity.
    const double pressing = -dot(gravity, normal);
    if (pressing <= 0) return velocity;
    const double normal_speed = dot(velocity, normal);
    const double hop_time = 2 * normal_speed / pressing;
    if (hop_time >= shortest_hop) return velocity;
    return velocity - normal_speed * normal;
    // END SOLUTION
}

}  // namespace motes::collisions
