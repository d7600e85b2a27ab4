// Assignment 4: the bouncing ball. Write your code in collisions.cpp; this file is not handed in.
// Units are metres and seconds. Surfaces do not move. Every normal, given or returned, has length 1
// and points out of the surface.
#pragma once

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::collisions {

/// Everything behind a plane is solid.
struct Plane {
    Vec3 point;
    Vec3 normal;
};

struct Sphere {
    Vec3 centre;
    double radius;
};

/// `return {};` is a miss, whose fraction and normal are ignored.
struct Contact {
    bool hit = false;
    double fraction = 0;  ///< How far through the step the ball first touches, from 0 to 1.
    Vec3 normal;          ///< The surface's normal there.
};

/// In one step the centre of a ball of `radius` moves straight from `from` to `to`. Finds its first
/// touch. A ball that starts touching or overlapping hits at fraction 0 if it is heading further
/// in, and otherwise misses, so that it can leave.
Contact plane_contact(Vec3 from, Vec3 to, double radius, Plane plane);

/// The same for a solid sphere, which the ball may pass right through within the step. The normal
/// points from the sphere's centre to the ball's at the touch. The centres start apart.
Contact sphere_contact(Vec3 from, Vec3 to, double radius, Sphere sphere);

/// `velocity` after a bounce, which reverses and shrinks its normal part alone. A dampening, from 0
/// to 1, is the share of the normal speed that a body takes away; the surface takes its share of
/// what the ball leaves. A ball that is not moving into the surface is unchanged.
Vec3 bounce(Vec3 velocity, Vec3 normal, double ball_dampening, double surface_dampening);

/// `velocity` after Coulomb friction, in a contact that changed the normal velocity by `kick` (m/s,
/// at least 0). Sliding slows by `friction` times `kick`, or stops if it is slower than that. The
/// normal part is unchanged, and there may be no sliding at all.
Vec3 apply_friction(Vec3 velocity, Vec3 normal, double friction, double kick);

/// `normal` tilted by a bump. `jitter` is a random vector of length 1. Its part along the surface,
/// as long as it happens to be, is multiplied by `roughness` (at least 0) and added to the normal.
Vec3 rough_normal(Vec3 normal, Vec3 jitter, double roughness);

/// A ball has just bounced, so its `velocity` is not into the surface. If `gravity` (m/s², in any
/// direction) would bring it back to the surface in less than `shortest_hop` seconds, returns the
/// velocity without its normal part. Otherwise, or if it would never come back, it is unchanged.
Vec3 come_to_rest(Vec3 velocity, Vec3 normal, Vec3 gravity, double shortest_hop);

}  // namespace motes::collisions
