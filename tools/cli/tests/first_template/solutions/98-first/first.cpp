#include "first.hpp"

namespace motes::first {

Vec2 pull(Vec2 position, Vec2 centre, double strength) {
    // BEGIN SOLUTION
    //> 1. Find the arrow from the particle to the centre.
    //> 2. Scale it by the strength.
    const Vec2 inward = centre - position;
    return strength * inward;
    // END SOLUTION
}

}  // namespace motes::first
