// A right answer that does its arithmetic in float, and fills each cell from its end.
#include "spacing.hpp"

namespace motes::spacing {

using glm::vec2;
using glm::vec3;

double pair_loss(Vec2 a, Vec2 b, double reach) {
    return 0.5F * powf(fmaxf(0, static_cast<float>(reach) - length(vec2(a) - vec2(b))), 2);
}

Vec2 pair_gradient(Vec2 a, Vec2 b, double reach) {
    const vec2 offset = vec2(b) - vec2(a);
    if (length(offset) < 1e-6F) return {};
    return fmaxf(0, static_cast<float>(reach) - length(offset)) * normalize(offset);
}

Vec2 descend(Vec2 position, Vec2 gradient, double dt) {
    const vec2 velocity = -vec2(gradient);
    return vec2(position) + static_cast<float>(dt) * velocity;
}

int cell_of(Vec2 point, Layout layout) {
    const glm::ivec2 unbounded(
        floor((vec2(point) - vec2(layout.origin)) / static_cast<float>(layout.cell_size)));
    const glm::ivec2 cell = clamp(unbounded, {0, 0}, {layout.columns - 1, layout.rows - 1});
    return cell.x + layout.columns * cell.y;
}

Sorting sort_by_cell(const std::vector<int>& cells, int cell_count) {
    Sorting result;
    result.order.resize(cells.size());
    result.starts.assign(cell_count + 1, 0);
    for (const int cell : cells) result.starts[cell] += 1;
    for (int c = 1; c <= cell_count; ++c) result.starts[c] += result.starts[c - 1];
    int index = 0;
    for (const int cell : cells) result.order[--result.starts[cell]] = index++;
    return result;
}

void find_neighbours(const Grid& grid, int i, int cell, double reach, std::vector<int>& found) {
    for (const int dx : {1, 0, -1}) {
        for (const int dy : {1, 0, -1}) {
            const int x = cell % grid.columns + dx;
            const int y = cell / grid.columns + dy;
            if (x < 0 || y < 0 || x >= grid.columns || y >= grid.rows) continue;
            const int other = y * grid.columns + x;
            for (int j = grid.starts[other]; j != grid.starts[other + 1]; ++j) {
                const float apart = distance(vec2(grid.points[i]), vec2(grid.points[j]));
                if (j != i && apart < static_cast<float>(reach)) found.push_back(j);
            }
        }
    }
}

Vec3 charge_gradient(Vec3 a, Vec3 b) {
    const vec3 offset = vec3(a) - vec3(b);
    return -normalize(offset) / dot(offset, offset);
}

Vec3 descend_on_sphere(Vec3 position, Vec3 gradient, double dt) {
    const vec3 normal(position);
    const vec3 moved =
        normal + static_cast<float>(dt) * cross(normal, cross(normal, vec3(gradient)));
    return moved / length(moved);
}

}  // namespace motes::spacing
