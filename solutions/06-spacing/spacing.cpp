#include "spacing.hpp"

namespace motes::spacing {

// BEGIN HELPER
static int clamped(double index, int count) {
    return index > 0 ? (index < count ? int(index) : count - 1) : 0;
}
// END HELPER

double pair_loss(Vec2 a, Vec2 b, double reach) {
    // BEGIN SOLUTION
    //> 1. Find how much nearer the points are than the reach.
    //> 2. If they are nearer at all, return half the square of that.
    const double overlap = reach - distance(a, b);
    return overlap > 0 ? overlap * overlap / 2 : 0;
    // END SOLUTION
}

Vec2 pair_gradient(Vec2 a, Vec2 b, double reach) {
    // BEGIN SOLUTION
    //> 1. Deal with points that are out of reach, and points at the same place.
    //> 2. Find how fast the loss changes with the distance.
    //> 3. Multiply by the gradient of the distance: the unit vector from b to a.
    const double apart = distance(a, b);
    if (apart >= reach || apart == 0) return {0, 0};
    const double slope = apart - reach;
    return (a - b) * (slope / apart);
    // END SOLUTION
}

Vec2 descend(Vec2 position, Vec2 gradient, double dt) {
    // BEGIN SOLUTION
    //> 1. The velocity is downhill, and as large as the gradient. Move with it for dt.
    return position - gradient * dt;
    // END SOLUTION
}

int cell_of(Vec2 point, Layout layout) {
    // BEGIN SOLUTION
    //> 1. Find how many whole cells the point is from the origin, along each axis.
    //> 2. Keep that column and that row inside the grid.
    //> 3. Count the cells that come before it.
    const Vec2 in_cells = (point - layout.origin) / layout.cell_size;
    const int column = clamped(in_cells.x, layout.columns);
    const int row = clamped(in_cells.y, layout.rows);
    return row * layout.columns + column;
    // END SOLUTION
}

Sorting sort_by_cell(const std::vector<int>& cells, int cell_count) {
    // BEGIN SOLUTION
    //> 1. Count the points in each cell.
    //> 2. Add up the counts as you go: a cell starts where the one before it ends.
    //> 3. Put each point's index into the next free place of its cell.
    const int count = static_cast<int>(cells.size());
    Sorting sorting{std::vector<int>(count), std::vector<int>(cell_count + 1)};
    for (const int cell : cells) ++sorting.starts[cell + 1];
    for (int cell = 0; cell < cell_count; ++cell) sorting.starts[cell + 1] += sorting.starts[cell];
    std::vector<int> next_free = sorting.starts;
    for (int i = 0; i < count; ++i) sorting.order[next_free[cells[i]]++] = i;
    return sorting;
    // END SOLUTION
}

void find_neighbours(const Grid& grid, int i, int cell, double reach, std::vector<int>& found) {
    // BEGIN SOLUTION
    //> 1. Find the cell's column and row.
    //> 2. Visit the cells of the three-by-three block round it that are inside the grid.
    //> 3. Add each of their points that is within reach, except point i itself.
    const int column = cell % grid.columns;
    const int row = cell / grid.columns;
    const int left = clamped(column - 1, grid.columns);
    const int right = clamped(column + 1, grid.columns);
    const Vec2& centre = grid.points[i];
    for (int r = clamped(row - 1, grid.rows); r <= clamped(row + 1, grid.rows); ++r) {
        // Cells side by side hold one unbroken run of points.
        const int begin = grid.starts[r * grid.columns + left];
        const int end = grid.starts[r * grid.columns + right + 1];
        for (int j = begin; j < end; ++j) {
            const Vec2 offset = grid.points[j] - centre;
            if (dot(offset, offset) < reach * reach && j != i) found.push_back(j);
        }
    }
    // END SOLUTION
}

Vec3 charge_gradient(Vec3 a, Vec3 b) {
    // BEGIN SOLUTION
    //> 1. Find how fast 1 / distance changes with the distance.
    //> 2. Multiply by the unit vector from b to a.
    const double apart = distance(a, b);
    return (b - a) / (apart * apart * apart);
    // END SOLUTION
}

Vec3 descend_on_sphere(Vec3 position, Vec3 gradient, double dt) {
    // BEGIN SOLUTION
    //> 1. Take away the part of the gradient that points along the radius.
    //> 2. Step downhill with what is left.
    //> 3. Scale the result back onto the sphere.
    const Vec3 tangent = gradient - dot(gradient, position) * position;
    return normalize(position - tangent * dt);
    // END SOLUTION
}

}  // namespace motes::spacing
