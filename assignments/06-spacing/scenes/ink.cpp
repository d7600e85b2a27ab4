#include "ink.hpp"

#include <algorithm>

namespace motes::spacing {
namespace {

/// Finer detail than this is lost between the dots anyway.
constexpr int most_cells_along = 384;

int cells_along(int pixels, const Image& image) {
    const int longer = std::max(image.width, image.height);
    return std::max(1, pixels * std::min(longer, most_cells_along) / longer);
}

}  // namespace

InkMap::InkMap(const Image& image, bool light_ink, double contrast)
    : columns_(cells_along(image.width, image)),
      rows_(cells_along(image.height, image)),
      box_(Vec2{image.width, image.height} / std::max(image.width, image.height)),
      amounts_(columns_ * rows_) {
    std::vector<int> pixels_in(amounts_.size());
    const std::uint8_t* pixel = image.pixels.data();
    for (int y = image.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.width; ++x, pixel += 4) {
            // The weights of Rec. 709, in whole numbers so that white is exactly 1.
            const double brightness = (2126 * pixel[0] + 7152 * pixel[1] + 722 * pixel[2]) / 2.55e6;
            const int cell = y * rows_ / image.height * columns_ + x * columns_ / image.width;
            amounts_[cell] += (light_ink ? brightness : 1 - brightness) * pixel[3] / 255;
            ++pixels_in[cell];
        }
    }
    for (std::size_t i = 0; i < amounts_.size(); ++i)
        amounts_[i] = pow(amounts_[i] / pixels_in[i], contrast);
    const double most = *std::max_element(amounts_.begin(), amounts_.end());
    for (double& amount : amounts_) amount = most > 0 ? amount / most : 0;
}

double InkMap::at(Vec2 point) const {
    // fmax turns NaN into 0.
    const double x = fmin(fmax(point.x / box_.x * columns_ - 0.5, 0), columns_ - 1);
    const double y = fmin(fmax(point.y / box_.y * rows_ - 0.5, 0), rows_ - 1);
    const auto along = [&](int row) {
        const double* amounts = &amounts_[std::min(row, rows_ - 1) * columns_];
        return glm::mix(amounts[int(x)], amounts[std::min(int(x) + 1, columns_ - 1)], x - int(x));
    };
    return glm::mix(along(int(y)), along(int(y) + 1), y - int(y));
}

}  // namespace motes::spacing
