#include "cloth.hpp"

namespace motes::cloth {

Cloth step(Cloth cloth, Vec3 gravity, const std::vector<Ball>& balls, double dt) {
    not_started();
}

Cloth tear(Cloth cloth, double most_strain) {
    not_started();
}

}  // namespace motes::cloth
