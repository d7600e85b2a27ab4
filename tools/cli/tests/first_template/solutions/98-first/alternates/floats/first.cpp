// A right answer that does its arithmetic in float.
#include "first.hpp"

namespace motes::first {

Vec2 pull(Vec2 position, Vec2 centre, double strength) {
    return -static_cast<float>(strength) * (glm::vec2(position) - glm::vec2(centre));
}

}  // namespace motes::first
