// One body, for the scenes that have only a few.
#pragma once

#include <initializer_list>

#include "tasks.hpp"

namespace motes::forces {

struct Body {
    Vec3 position;
    Vec3 velocity;

    /// One step of semi-implicit Euler.
    void advance(const Tasks& code, std::initializer_list<Vec3> acting, double mass, double dt) {
        velocity += code.acceleration(acting, mass) * dt;
        position += velocity * dt;
    }
};

}  // namespace motes::forces
