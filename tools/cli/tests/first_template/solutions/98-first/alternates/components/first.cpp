// A right answer that works one component at a time.
#include "first.hpp"

namespace motes::first {

Vec2 pull(Vec2 position, Vec2 centre, double strength) {
    return {strength * centre.x - strength * position.x,
            strength * centre.y - strength * position.y};
}

}  // namespace motes::first
