#include "fabric.hpp"

#include <algorithm>

namespace motes::springs {
namespace {

/// Resamples each row of a grid to `fine` places along a Catmull-Rom spline, and transposes it, so
/// that two calls refine both ways.
std::vector<Place> refine_and_turn(const std::vector<Place>& grid, int columns, int fine) {
    const int rows = static_cast<int>(grid.size()) / columns;
    std::vector<Place> result;
    result.reserve(fine * rows);
    for (int i = 0; i < fine; ++i) {
        const float along = static_cast<float>(i * (columns - 1)) / static_cast<float>(fine - 1);
        const int cell = std::min(static_cast<int>(along), columns - 2);
        const float s = along - static_cast<float>(cell);
        for (int row = 0; row < rows; ++row) {
            const Place* from = &grid[row * columns + cell];
            const Place chord = from[1] - from[0];
            const Place bulge_in = cell > 0 ? (from[0] - from[-1] - chord) / 2.0F : Place{};
            const Place bulge_out =
                cell < columns - 2 ? (chord - from[2] + from[1]) / 2.0F : Place{};
            result.push_back(from[0] + s * chord + s * (1 - s) * mix(bulge_in, bulge_out, s));
        }
    }
    return result;
}

}  // namespace

std::vector<Vec3> fabric_normals(const std::vector<Vec3>& positions, int size) {
    const auto at = [&](int column, int row) {
        return positions[std::clamp(row, 0, size - 1) * size + std::clamp(column, 0, size - 1)];
    };
    std::vector<Vec3> normals;
    normals.reserve(positions.size());
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const Vec3 normal = cross(at(column + 1, row) - at(column - 1, row),
                                      at(column, row + 1) - at(column, row - 1));
            normals.push_back(normal / (length(normal) + 1e-12));
        }
    }
    return normals;
}

Surface fabric_surface(const std::vector<Vec3>& positions, int size) {
    constexpr unsigned stripe = 6;
    constexpr unsigned fine = 11 * stripe;
    Surface surface{refine_and_turn(refine_and_turn(places(positions), size, fine), size, fine)};
    for (unsigned row = 0; row < fine; ++row) {
        for (unsigned column = 0; column < fine; ++column) {
            // Gingham: the dye is deepest where a dyed warp crosses a dyed weft.
            const unsigned dyed = 2 - row / stripe % 2 - column / stripe % 2;
            surface.colours.push_back(blend(rgb(0xF6EFE2), palette::vermilion, dyed / 2.0));
            if (row == 0 || column == 0) continue;
            const unsigned i = row * fine + column;
            surface.triangles.insert(surface.triangles.end(),
                                     {i, i - fine, i - fine - 1, i, i - fine - 1, i - 1});
        }
    }
    return surface;
}

}  // namespace motes::springs
