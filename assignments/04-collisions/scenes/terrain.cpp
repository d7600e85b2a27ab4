#include "terrain.hpp"

#include <functional>

#include "framework/random.hpp"

namespace motes::collisions {
namespace {

/// `shape` maps the unit square into the world.
Surface speckled_sheet(const std::function<Vec3(Vec2)>& shape, Colour colour, double roughness) {
    constexpr unsigned side = 56;
    Random any(1);
    Surface surface{.role = Role::scenery};
    for (unsigned i = 0; i < side * side; ++i) {
        const unsigned row = i / side;
        surface.places.push_back(place(shape(Vec2(i % side, row) / (side - 1))));
        surface.colours.push_back(blend(colour, rgb(0x14171C).faded(colour.alpha),
                                        any.real(0, fmin(0.8, 1.5 * roughness))));
        if (row == 0 || i % side == 0) continue;
        surface.triangles.insert(surface.triangles.end(),
                                 {i, i - side, i - 1, i - 1, i - side, i - side - 1});
    }
    return surface;
}

}  // namespace

Surface ground_surface(Vec3 centre, Vec2 half_size, double roughness) {
    const auto shape = [&](Vec2 at) {
        const Vec2 offset = (2 * at - 1.0) * half_size;
        return centre + Vec3{offset.x, 0, offset.y};
    };
    return speckled_sheet(shape, rgb(0x8090A8).faded(0.3), roughness);
}

Surface boulder_surface(const Sphere& boulder, double roughness) {
    const auto shape = [&](Vec2 at) {
        // The seam is at the back.
        const double ring = sin(pi * at.y);
        const Vec3 outward{ring * sin(2 * pi * at.x), cos(pi * at.y), -ring * cos(2 * pi * at.x)};
        return boulder.centre + boulder.radius * outward;
    };
    return speckled_sheet(shape, palette::grey, roughness);
}

}  // namespace motes::collisions
