// The picture that is stippled when the user gives none: a ringed planet, traced ray by ray.
#pragma once

#include "framework/painted.hpp"
#include "framework/vec.hpp"

namespace motes::spacing {

/// From 0 to 1, at `point` of a view along -z of a planet of radius 1.
inline double planet_brightness(Vec2 point) {
    const Vec3 pole = normalize(Vec3{-0.33, 0.86, 0.39});
    const Vec3 sun = normalize(Vec3{-0.72, 0.3, 0.62});
    const auto ring_cover = [](double radius) {
        const auto band = [radius](double from, double to) { return radius > from && radius < to; };
        return band(1.24, 1.5) ? 0.45 : band(1.5, 1.9) ? 0.95 : band(2.02, 2.32) ? 0.7 : 0;
    };

    double brightness = 0;
    double depth = -INFINITY;
    if (dot(point, point) < 1) {
        depth = sqrt(1 - dot(point, point));
        const Vec3 surface{point, depth};
        const double latitude = dot(surface, pole);
        const double belts = 0.85 + 0.1 * sin(17 * latitude) + 0.05 * sin(37 * latitude + 1);
        const double to_rings = -latitude / dot(sun, pole);
        const double shade = to_rings > 0 ? ring_cover(length(surface + to_rings * sun)) : 0;
        brightness = 0.16 + 0.84 * belts * pow(fmax(0, dot(surface, sun)), 0.7) * (1 - 0.8 * shade);
    }
    const Vec3 ring{point, -dot(point, Vec2(pole)) / pole.z};
    if (ring.z < depth) return brightness;
    const bool eclipsed = dot(ring, sun) < 0 && length(cross(ring, sun)) < 1;
    return glm::mix(brightness, eclipsed ? 0.12 : 0.85, ring_cover(length(ring)));
}

inline std::shared_ptr<const Image> planet_image() {
    return painted(384, 256, [](int column, int row) {
        const auto grey =
            static_cast<float>(planet_brightness(Vec2{column - 191.5, 127.5 - row} / 79));
        return Colour{grey, grey, grey};
    });
}

}  // namespace motes::spacing
