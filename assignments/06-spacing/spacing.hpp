// Assignment 6: gradient flow. Write your code in spacing.cpp; this file is not handed in.
#pragma once

#include <vector>

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::spacing {

/// How crowded two points are: half the square of how much nearer they are than `reach` (which is
/// above zero). It is zero for points that are `reach` or more apart.
double pair_loss(Vec2 a, Vec2 b, double reach);

/// The gradient of that loss with respect to `a`. It points the way in which the loss *grows*.
/// Points at exactly the same place have no direction between them, and give (0, 0).
Vec2 pair_gradient(Vec2 a, Vec2 b, double reach);

/// `position` after one Euler step of `dt` along the flow ẋ = -∇L, where `gradient` is ∇L.
Vec2 descend(Vec2 position, Vec2 gradient, double dt);

/// Square cells, numbered from 0 along the bottom row, then along the row above, and so on.
struct Layout {
    Vec2 origin;  ///< The lower left corner of cell 0.
    double cell_size;
    int columns;
    int rows;
};

/// The number of the cell that holds `point`. A cell includes its left and lower edges.
/// A point outside the grid belongs to the nearest cell.
int cell_of(Vec2 point, Layout layout);

struct Sorting {
    /// The indices of the points: first those in cell 0, then those in cell 1, and so on. Within a
    /// cell, any order will do.
    std::vector<int> order;
    /// One for each cell, and one more. Cell c has the part of `order` from starts[c] up to, but
    /// not including, starts[c + 1].
    std::vector<int> starts;
};

/// Sorts points by cell. Point i is in cells[i], which is from 0 to `cell_count` - 1.
/// Cells may be empty, and there may be no points at all.
Sorting sort_by_cell(const std::vector<int>& cells, int cell_count);

struct Grid {
    int columns;
    int rows;
    std::vector<Vec2> points;  ///< Already in order of cell.
    std::vector<int> starts;   ///< Cell c has `points` from starts[c] up to starts[c + 1].
};

/// Adds to `found`, which starts empty, the index in grid.points of every other point that is less
/// than `reach` from point `i`: each once, in any order. Point `i` is in `cell`, and `reach` is no
/// more than a cell's size, so look only in that cell and those that touch it at an edge or corner.
void find_neighbours(const Grid& grid, int i, int cell, double reach, std::vector<int>& found);

/// The gradient with respect to `a` of 1 / |a - b|, the energy of two unit charges.
/// The two are never at the same place.
Vec3 charge_gradient(Vec3 a, Vec3 b);

/// One step of `dt` of gradient flow for a `position` on the unit sphere. The step uses only the
/// part of `gradient` that is tangent to the sphere there, and its end is scaled back to length 1.
Vec3 descend_on_sphere(Vec3 position, Vec3 gradient, double dt);

}  // namespace motes::spacing
