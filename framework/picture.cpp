#include "framework/picture.hpp"

namespace motes {

std::vector<Place> circle(Vec2 centre, double radius) {
    constexpr int sides = 64;
    std::vector<Place> path;
    for (int i = 0; i <= sides; ++i) {
        const double angle = 2 * pi * i / sides;
        path.push_back(place(centre + radius * Vec2{cos(angle), sin(angle)}));
    }
    return path;
}

}  // namespace motes
