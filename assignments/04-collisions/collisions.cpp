#include "collisions.hpp"

namespace motes::collisions {

Contact plane_contact(Vec3 from, Vec3 to, double radius, Plane plane) {
    // 1. Find the gap between the ball's skin and the plane, before and after the step.
    // 2. It is a miss if the gap is not shrinking, or is still open at the end.
    // 3. Otherwise find the fraction of the step at which the gap closes: 0 if it began closed.
    not_started();
}

Contact sphere_contact(Vec3 from, Vec3 to, double radius, Sphere sphere) {
    // 1. Write the quadratic whose roots are the fractions at which the two just touch.
    // 2. It is a miss if the ball is not approaching, and a hit at 0 if it began in contact.
    // 3. Otherwise take the earlier root, if there is one and it lies within the step.
    // 4. Find the normal from where the ball is at that moment.
    not_started();
}

Vec3 bounce(Vec3 velocity, Vec3 normal, double ball_dampening, double surface_dampening) {
    // 1. Find the velocity along the normal. If it is not into the surface, change nothing.
    // 2. Turn the two dampenings into one bounciness.
    // 3. Reverse and shrink the normal part, and keep the part along the surface.
    not_started();
}

Vec3 apply_friction(Vec3 velocity, Vec3 normal, double friction, double kick) {
    // 1. Split the velocity into its normal part and its sliding part.
    // 2. Find how much sliding speed friction can take. If that is all of it, the sliding stops.
    // 3. Otherwise shorten the sliding part by that much, and put the two parts together.
    not_started();
}

Vec3 rough_normal(Vec3 normal, Vec3 jitter, double roughness) {
    // 1. Find the part of the jitter that lies along the surface.
    // 2. Add it to the normal, in proportion to the roughness.
    // 3. Make the result a normal again.
    not_started();
}

Vec3 come_to_rest(Vec3 velocity, Vec3 normal, Vec3 gravity, double shortest_hop) {
    // 1. Find how hard gravity presses the ball into the surface. If it does not, change nothing.
    // 2. Find how long the hop would last, up and down again.
    // 3. If that is too short, take the normal part out of the velocity.
    not_started();
}

}  // namespace motes::collisions
