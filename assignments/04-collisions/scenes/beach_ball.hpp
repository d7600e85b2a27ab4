// A ball as an audience knows one: large, striped, and squashed by its own weight as it lands.
#pragma once

#include "framework/picture.hpp"

namespace motes::collisions {

/// Larger than the simulated ball, to be seen from the back of a hall. The two share their lowest
/// point.
inline constexpr double drawn_radius = 0.32;

/// Stands on `bottom`. `squash` is the share of its height that it has lost; its volume is kept.
inline Surface beach_ball(Vec3 bottom, double squash, Colour colour, Role role) {
    constexpr unsigned rings = 18;
    constexpr unsigned gores = 20;
    const Vec3 half = drawn_radius * Vec3{1 / sqrt(1 - squash), 1 - squash, 1 / sqrt(1 - squash)};
    Surface ball{.role = role};
    for (unsigned ring = 0; ring <= rings; ++ring) {
        for (unsigned gore = 0; gore < gores; ++gore) {
            const double down = pi * ring / rings;
            const double round = 2 * pi * gore / gores;
            const Vec3 outward{sin(down) * cos(round), cos(down), sin(down) * sin(round)};
            ball.places.push_back(place(bottom + half * (outward + Vec3{0, 1, 0})));
            ball.colours.push_back(ring == rings / 2 ? rgb(0xFFFFFF) : colour);
            if (ring == rings) continue;
            const unsigned here = ring * gores + gore;
            const unsigned next = ring * gores + (gore + 1) % gores;
            ball.triangles.insert(ball.triangles.end(),
                                  {here, next, here + gores, next, next + gores, here + gores});
        }
    }
    return ball;
}

/// Flat for a moment after landing at `speed`, `since` seconds ago.
inline double squash_after(double speed, double since) {
    return fmin(0.06 * abs(speed), 0.36) * fmax(0, 1 - abs(since) / 0.07);
}

}  // namespace motes::collisions
