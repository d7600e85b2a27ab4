// A right answer that leans on the standard library.
#include <algorithm>
#include <numeric>

#include "spacing.hpp"

namespace motes::spacing {

double pair_loss(Vec2 a, Vec2 b, double reach) {
    const double d = std::min(reach, std::hypot(a.x - b.x, a.y - b.y));
    return reach * reach / 2 - reach * d + d * d / 2;
}

Vec2 pair_gradient(Vec2 a, Vec2 b, double reach) {
    if (a == b) return Vec2(0);
    return std::min(0.0, 1 - reach / std::hypot(a.x - b.x, a.y - b.y)) * (a - b);
}

Vec2 descend(Vec2 position, Vec2 gradient, double dt) {
    return {std::fma(-dt, gradient.x, position.x), std::fma(-dt, gradient.y, position.y)};
}

int cell_of(Vec2 point, Layout layout) {
    const auto index = [&](int axis, int count) {
        return std::clamp(static_cast<int>((point[axis] - layout.origin[axis]) / layout.cell_size),
                          0, count - 1);
    };
    return index(1, layout.rows) * layout.columns + index(0, layout.columns);
}

Sorting sort_by_cell(const std::vector<int>& cells, int cell_count) {
    std::vector<int> order(cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int i, int j) { return cells[i] < cells[j]; });
    std::vector<int> starts(cell_count + 1);
    for (int c = 0; c <= cell_count; ++c) {
        starts[c] =
            std::partition_point(order.begin(), order.end(), [&](int i) { return cells[i] < c; }) -
            order.begin();
    }
    return {order, starts};
}

void find_neighbours(const Grid& grid, int i, int cell, double reach, std::vector<int>& found) {
    for (int shift = -1; shift <= 1; ++shift) {
        // A run that wraps round the grid's side only adds points that are too far away.
        const int middle = cell + shift * grid.columns;
        const auto start = [&](int c) {
            return grid.starts[std::clamp(c, 0, grid.columns * grid.rows)];
        };
        for (int j = start(middle - 1); j < start(middle + 2); ++j) {
            const bool is_new = j != i && std::find(found.begin(), found.end(), j) == found.end();
            if (is_new && distance(grid.points[j], grid.points[i]) < reach) found.push_back(j);
        }
    }
}

Vec3 charge_gradient(Vec3 a, Vec3 b) {
    return -std::pow(dot(a - b, a - b), -1.5) * (a - b);
}

Vec3 descend_on_sphere(Vec3 position, Vec3 gradient, double dt) {
    return normalize((1 + dt * dot(position, gradient)) * position - dt * gradient);
}

}  // namespace motes::spacing
