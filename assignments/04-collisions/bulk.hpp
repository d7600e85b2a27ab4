// The loop that the demos run round your functions, compiled with them so that they inline.
#pragma once

#include <vector>

#include "collisions.hpp"
#include "framework/random.hpp"

namespace motes::collisions::bulk {

struct Ball {
    Vec3 position;
    Vec3 velocity;
    Random luck{0};  ///< Its own, so that the result does not depend on the order of the balls.
    double age = 0;  ///< Seconds. It waits, unmoving, while this is negative.
    double last_bounce = 0;  ///< Its age then.
    int bounces = 0;
    bool hopping = true;  ///< False once a contact has left it on the surface.
};

/// A zero for the boulder's radius, or for any of the last three, leaves that task uncalled.
struct World {
    Vec3 gravity{0, -9.8, 0};
    Plane ground{{0, 0, 0}, {0, 1, 0}};
    Sphere boulder{{0, 0, 0}, 0};
    double ball_radius = 0;
    double ball_dampening = 0;
    double surface_dampening = 0;
    double friction = 0;
    double roughness = 0;
    double shortest_hop = 0;
};

void advance_balls(std::vector<Ball>& balls, const World& world, double dt);

}  // namespace motes::collisions::bulk
