#include "framework/draw/floor.hpp"

#include <algorithm>

#include "framework/painted.hpp"

namespace motes {
namespace {

constexpr int side = 160;                   // texels
constexpr std::size_t most_casters = 4000;  // of one item; more are sampled

using Layer = std::vector<float>;

/// A running mean along the rows. It writes them as columns, so two calls blur both ways.
Layer smeared(const Layer& layer, int reach) {
    Layer result(layer.size());
    for (int row = 0; row < side; ++row) {
        float sum = 0;
        for (int column = -reach; column < side; ++column) {
            if (column + reach < side) sum += layer[row * side + column + reach];
            if (column > reach) sum -= layer[row * side + column - reach - 1];
            if (column >= 0) result[column * side + row] = sum / static_cast<float>(2 * reach + 1);
        }
    }
    return result;
}

/// How many layers of matter lie over each texel. What is near the floor casts a sharp shadow, and
/// what is high a wide and faint one.
class Cover {
public:
    explicit Cover(const View& view)
        : radius_(floor_radius(view)),
          corner_((view.low.x + view.high.x) / 2 - radius_, view.low.y,
                  (view.low.z + view.high.z) / 2 - radius_) {}

    void add(const Points& points) {
        const double metres = points.unit == Points::Unit::world ? 1 : radius_ / 500;
        const std::size_t stride = points.places.size() / most_casters + 1;
        for (std::size_t i = 0; i < points.places.size() && !points.glows; i += stride) {
            const double radius =
                metres * (i < points.sizes.size() ? points.sizes[i] : points.size) / 2;
            const double alpha =
                (i < points.colours.size() ? points.colours[i] : points.colour).alpha;
            add_disc(Vec3(points.places[i]) - Vec3{0, radius, 0}, radius, alpha * stride);
        }
    }

    void add(const Surface& surface) {
        const std::size_t stride = surface.triangles.size() / 3 / most_casters + 1;
        for (std::size_t i = 0; i + 2 < surface.triangles.size(); i += 3 * stride) {
            const unsigned* corners = &surface.triangles[i];
            if (*std::max_element(corners, corners + 3) >= surface.places.size()) continue;
            const auto at = [&](int corner) { return Vec3(surface.places[corners[corner]]); };
            const Vec3 area = cross(at(1) - at(0), at(2) - at(0)) / 2;
            // Light comes from the whole sky, so even an upright sheet shades the floor a little.
            add_disc((at(0) + at(1) + at(2)) / 3, sqrt((abs(area.y) + 0.2 * length(area)) / pi),
                     surface.colour.alpha * stride);
        }
    }

    Layer blurred() const {
        Layer all = smeared(smeared(far_, 4), 4);
        for (std::size_t i = 0; i < all.size(); ++i) all[i] += near_[i];
        return smeared(smeared(all, 1), 1);
    }

private:
    void add_disc(Vec3 centre, double radius, double opacity) {
        const Vec3 at = (centre - corner_) * (side / (2 * radius_));
        const double reach = radius * side / (2 * radius_);
        const bool is_over =
            at.x > 0 && at.x < side && at.z > 0 && at.z < side && at.y > -reach - 1;
        if (!is_over || !(reach < side / 8.0)) return;
        const double nearness = exp(-std::max(at.y, 0.0) / 10);
        const double faintness = 0.7 * (1 - nearness) / (1 + at.y * at.y / 3000);
        const int span = static_cast<int>(reach);
        for (int z = std::max(0, int(at.z) - span); z <= std::min(side - 1, int(at.z) + span);
             ++z) {
            for (int x = std::max(0, int(at.x) - span); x <= std::min(side - 1, int(at.x) + span);
                 ++x) {
                const double share =
                    span == 0 ? pi * reach * reach : hypot(x + 0.5 - at.x, z + 0.5 - at.z) < reach;
                near_[z * side + x] += static_cast<float>(opacity * share * nearness);
                far_[z * side + x] += static_cast<float>(opacity * share * faintness);
            }
        }
    }

    double radius_;
    Vec3 corner_;
    Layer near_ = Layer(std::size_t{side} * side);
    Layer far_ = near_;
};

}  // namespace

double floor_radius(const View& view) {
    const Vec3 size = abs(view.high - view.low);
    return 0.85 * std::max({size.x, size.z, 0.7 * size.y});
}

Image paint_floor(const Picture& picture, bool light) {
    Cover cover(picture.view);
    for (const Points& points : picture.points) cover.add(points);
    for (const Surface& surface : picture.surfaces) cover.add(surface);
    const Layer layers = cover.blurred();
    const Colour lit = light ? rgb(0xE4E8EF) : rgb(0x364053);
    const Colour shaded = light ? rgb(0x687284) : rgb(0x05070A);
    return *painted(side, side, [&](int column, int row) {
        const Vec2 outwards = (Vec2{column, row} + 0.5) / (side / 2) - 1.0;
        const double pool = std::max(0.0, 1 - dot(outwards, outwards));
        const double thickness = layers[row * side + column];
        return blend(lit, shaded, thickness / (thickness + 0.6)).faded(pool * pool);
    });
}

}  // namespace motes
