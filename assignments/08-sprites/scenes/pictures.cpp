#include "pictures.hpp"

#include <algorithm>

#include "framework/random.hpp"

namespace motes::sprites {
namespace {

struct Shade {
    double light = 0;
    double opacity = 0;
};

/// `shade_at` is given a place with x and y from -1 to 1, and y up.
template <class ShadeAt>
Image painted(const ShadeAt& shade_at) {
    constexpr int side = 128;
    const auto byte = [](double part) {
        return static_cast<std::uint8_t>(255 * std::clamp(part, 0.0, 1.0));
    };
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Shade shade = shade_at(Vec2{2 * x + 1 - side, side - 2 * y - 1} / side);
            const std::uint8_t grey = byte(shade.light);
            image.pixels.insert(image.pixels.end(), {grey, grey, grey, byte(shade.opacity)});
        }
    }
    return image;
}

/// 1 inside a shape and 0 outside, with a soft rim. `depth` is how far inside the place is.
double inside(double depth) {
    return glm::smoothstep(-0.015, 0.015, depth);
}

double bump(Vec2 offset, double width) {
    return exp(-dot(offset, offset) / (width * width));
}

}  // namespace

Image balloon_picture() {
    return painted([](Vec2 at) {
        const Vec2 offset = at - Vec2{0, 0.38};
        const Vec2 egg{offset.x / (0.47 + 0.12 * offset.y), offset.y / 0.58};
        const double body = inside(0.5 * (1 - length(egg)));
        const double knot = inside(std::min(0.8 * (-0.16 - at.y) - abs(at.x), at.y + 0.28));
        const double sway = 0.05 * sin(9 * (at.y + 0.28));
        const double string =
            inside(std::min({0.018 - abs(at.x - sway), -0.26 - at.y, at.y + 0.96}));
        const double light = 0.5 + 0.38 * bump(egg - Vec2{-0.25, 0.3}, 0.95) +
                             0.3 * bump(egg - Vec2{-0.38, 0.48}, 0.17);
        return Shade{at.y < -0.28 ? 0.85 : light, std::max({body, knot, string})};
    });
}

Image leaf_picture() {
    return painted([](Vec2 at) {
        const Vec2 offset = at - Vec2{0, -0.3};  // from where the veins meet
        const double bearing = atan2(offset.x, offset.y);
        const double lobe = remainder(bearing, 0.85);
        const double tip = 1.22 - 0.26 * abs(bearing - lobe);
        const double rim =
            tip * (1 - 1.5 * abs(lobe) + 1.1 * lobe * lobe) - 0.03 * abs(sin(22 * lobe));
        const double blade = inside(rim * glm::smoothstep(2.6, 1.8, abs(bearing)) - length(offset));
        const double stalk = inside(std::min({0.025 - abs(at.x), -offset.y + 0.05, at.y + 0.92}));
        const double vein = inside(0.014 - abs(lobe) * length(offset));
        return Shade{0.72 + 0.25 * length(offset) + 0.2 * lobe - 0.25 * vein,
                     std::max(blade, stalk)};
    });
}

Image puff_picture() {
    Random any(5);
    std::vector<Vec3> billows(60);  // the centre and width of each
    for (Vec3& billow : billows) {
        const Vec2 direction = any.direction2();
        billow = {direction * (0.68 * sqrt(any.real())), any.real(0.09, 0.24)};
    }
    return painted([&](Vec2 at) {
        double density = 0;
        for (const Vec3& billow : billows) density += bump(at - Vec2(billow), billow.z);
        const double opacity = (1 - exp(-0.45 * density)) * glm::smoothstep(1.0, 0.6, length(at));
        return Shade{0.62 + 0.09 * density, opacity};
    });
}

}  // namespace motes::sprites
