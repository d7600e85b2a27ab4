#include "first.hpp"

namespace motes::first {

Vec2 pull(Vec2 position, Vec2 centre, double strength) {
    // 1. Find the arrow from the particle to the centre.
    // 2. Scale it by the strength.
    not_started();
}

}  // namespace motes::first
