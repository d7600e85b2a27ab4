#include "spacing.hpp"

namespace motes::spacing {

double pair_loss(Vec2 a, Vec2 b, double reach) {
    // 1. Find how much nearer the points are than the reach.
    // 2. If they are nearer at all, return half the square of that.
    not_started();
}

Vec2 pair_gradient(Vec2 a, Vec2 b, double reach) {
    // 1. Deal with points that are out of reach, and points at the same place.
    // 2. Find how fast the loss changes with the distance.
    // 3. Multiply by the gradient of the distance: the unit vector from b to a.
    not_started();
}

Vec2 descend(Vec2 position, Vec2 gradient, double dt) {
    // 1. The velocity is downhill, and as large as the gradient. Move with it for dt.
    not_started();
}

int cell_of(Vec2 point, Layout layout) {
    // 1. Find how many whole cells the point is from the origin, along each axis.
    // 2. Keep that column and that row inside the grid.
    // 3. Count the cells that come before it.
    not_started();
}

Sorting sort_by_cell(const std::vector<int>& cells, int cell_count) {
    // 1. Count the points in each cell.
    // 2. Add up the counts as you go: a cell starts where the one before it ends.
    // 3. Put each point's index into the next free place of its cell.
    not_started();
}

void find_neighbours(const Grid& grid, int i, int cell, double reach, std::vector<int>& found) {
    // 1. Find the cell's column and row.
    // 2. Visit the cells of the three-by-three block round it that are inside the grid.
    // 3. Add each of their points that is within reach, except point i itself.
    not_started();
}

Vec3 charge_gradient(Vec3 a, Vec3 b) {
    // 1. Find how fast 1 / distance changes with the distance.
    // 2. Multiply by the unit vector from b to a.
    not_started();
}

Vec3 descend_on_sphere(Vec3 position, Vec3 gradient, double dt) {
    // 1. Take away the part of the gradient that points along the radius.
    // 2. Step downhill with what is left.
    // 3. Scale the result back onto the sphere.
    not_started();
}

}  // namespace motes::spacing
