#include <algorithm>

#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::spacing {
namespace {

/// From `nearest` to `furthest` reaches apart.
auto any_pair(Random& any, double nearest, double furthest) {
    const Vec2 a = any.vec2(-3, 3);
    const double reach = any.real(0.5, 3);
    const double apart = reach * any.real(nearest, furthest);
    return Inputs{a, a + apart * any.direction2(), reach};
}

void check_pairs(Checks& checks) {
    const auto near_and_far = [](const auto& pair, double share) {
        return pair.check("near and far", share)
            .example({0, 0}, {2, 0}, 5)
            .example({1, 1}, {4, 5}, 8)
            .example({0, 0}, {3, 0}, 2)
            .example({0, 0}, {2, 0}, 2)
            .cases(10, any_pair, 0.3, 1.3);
    };
    near_and_far(task(checks, &Tasks::pair_loss, "loss"), 1).example({1, 1}, {1, 1}, 2);
    const auto gradient = task(checks, &Tasks::pair_gradient, "gradient");
    near_and_far(gradient, 3);
    // On its own, an answer that is always zero would pass this, so it has an ordinary pair too.
    gradient.check("two points at one place")
        .example({1, 1}, {1, 1}, 2)
        .example({0, 0}, {0, 0.125}, 2)
        .cases(2, any_pair, 0, 0);
}

void check_descend(Checks& checks) {
    task(checks, &Tasks::descend, "position")
        .check("one step")
        .example({1, 1}, {3, 4}, 0.1)
        .example({1, 1}, {0, 0}, 0.1)
        .cases(8, [](Random& any) {
            return Inputs{any.vec2(-5, 5), any.vec2(-5, 5), any.real(0.05, 0.5)};
        });
}

bool is_slope_of_energy(Vec3 gradient, Vec3 a, Vec3 b) {
    constexpr double h = 1e-5;
    Vec3 slope;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 step;
        step[axis] = h;
        slope[axis] = (1 / distance(a + step, b) - 1 / distance(a - step, b)) / (2 * h);
    }
    return distance(gradient, slope) <= 1e-3;
}

void check_sphere(Checks& checks) {
    task(checks, &Tasks::charge_gradient, "gradient")
        .check("the gradient")
        .obeys("the gradient agrees with finite differences of 1 / distance", is_slope_of_energy)
        .example({1, 0, 0}, {-1, 0, 0})
        .cases(8, [](Random& any) {
            const Vec3 a = any.vec3(-1, 1);
            const double apart = any.real(0.4, 2);
            return Inputs{a, a + apart * any.direction3()};
        });
    task(checks, &Tasks::descend_on_sphere, "position")
        .check("one step")
        .obeys("the point stays on the unit sphere",
               [](Vec3 end) { return abs(length(end) - 1) < 1e-4; })
        .example({1, 0, 0}, {0, 3, 0}, 0.25)
        .example({1, 0, 0}, {-2, 3, 0}, 0.25)
        .example({1, 0, 0}, {-2, 0, 0}, 0.25)
        .cases(8, [](Random& any) {
            return Inputs{any.direction3(), any.vec3(-2, 2), any.real(0.05, 0.25)};
        });
}

/// Up to `margin` cells outside the grid.
auto any_point_in_a_cell(Random& any, int margin) {
    const Layout layout{any.vec2(-5, 5), any.real(0.2, 2), any.integer(1, 6), any.integer(1, 6)};
    const Vec2 cell{any.integer(-margin, layout.columns - 1 + margin),
                    any.integer(-margin, layout.rows - 1 + margin)};
    return Inputs{layout.origin + (cell + any.vec2(0.1, 0.9)) * layout.cell_size, layout};
}

void check_cell_of(Checks& checks) {
    const Layout plain{{0, 0}, 1, 4, 3};
    const auto cell = task(checks, &Tasks::cell_of, "cell");
    cell.check("points inside the grid")
        .example({2.75, 1.25}, plain)
        .example({2, 1}, plain)
        .example({0.25, 0.25}, {{-1, -1}, 0.5, 4, 3})
        .cases(10, any_point_in_a_cell, 0);
    cell.check("points outside it too")
        .example({9.5, 1.5}, plain)
        .example({-2.5, 1.5}, plain)
        .example({1.5, 9.5}, plain)
        .example({1.5, -2.5}, plain)
        .example({4, 3}, plain)
        .cases(10, any_point_in_a_cell, 2);
}

/// Any order within a cell is right, so this puts each run of points that share one in order.
Sorting tidied(Sorting sorting, const std::vector<int>& cells, int /*cell_count*/) {
    const auto cell = [&](int i) { return i >= 0 && i < std::ssize(cells) ? cells[i] : -1; };
    std::vector<int>& order = sorting.order;
    for (auto run = order.begin(), end = run; run != order.end(); run = end) {
        while (end != order.end() && cell(*end) == cell(*run)) ++end;
        std::sort(run, end);
    }
    return sorting;
}

void check_sort(Checks& checks) {
    task(checks, &Tasks::sort_by_cell)
        .measures(tidied)
        .check("starts and order")
        .example({2, 0, 1}, 3)
        .example({1, 3, 1, 0, 3, 1}, 4)
        .example({1, 1}, 4)
        .example({0, 0}, 1)
        .example({}, 2)
        .cases(6, [](Random& any) {
            const int cell_count = any.integer(1, 10);
            std::vector<int> cells(any.integer(1, 12));
            for (int& cell : cells) cell = any.integer(0, cell_count - 1);
            return Inputs{cells, cell_count};
        });
}

/// Cells of size 1. The points are made cell by cell, and so are already in order.
Grid any_grid(Random& any, int columns, int rows, int fewest_in_cell) {
    Grid grid{columns, rows, {}, {0}};
    for (int cell = 0; cell < columns * rows; ++cell) {
        const Vec2 corner{cell % columns, cell / columns};
        for (int n = any.integer(fewest_in_cell, 3); n > 0; --n)
            grid.points.push_back(corner + any.vec2(0.02, 0.98));
        grid.starts.push_back(static_cast<int>(grid.points.size()));
    }
    return grid;
}

/// A search from point `i`, with a reach that no point is at the very edge of.
auto any_search_from(Random& any, const Grid& grid, int i) {
    const Vec2& centre = grid.points[i];
    double reach = 0;
    const auto is_marginal = [&](Vec2 other) {
        return abs(distance(other, centre) - reach) < 1e-3;
    };
    do {
        reach = any.real(0.7, 1);
    } while (std::any_of(grid.points.begin(), grid.points.end(), is_marginal));
    return Inputs{grid, i, int(centre.y) * grid.columns + int(centre.x), reach};
}

auto any_search(Random& any) {
    Grid grid{};
    while (grid.points.empty()) {
        const int columns = any.integer(1, 4);
        grid = any_grid(any, columns, any.integer(1, 4), 0);
    }
    return any_search_from(any, grid, any.integer(0, std::ssize(grid.points) - 1));
}

/// The last point is filed four rows or more away, and lies right beside the first.
auto any_search_with_decoy(Random& any) {
    Grid grid = any_grid(any, any.integer(2, 4), 5, 1);
    grid.points.back() = grid.points.front() + 0.1 * any.direction2();
    return any_search_from(any, grid, 0);
}

auto sorted_neighbours(const Tasks& code, const Grid& grid, int i, int cell, double reach) {
    std::vector<int> found;
    code.find_neighbours(grid, i, cell, reach, found);
    std::sort(found.begin(), found.end());
    return found;
}

void check_neighbours(Checks& checks) {
    const Grid strip{3, 1, {{0.75, 0.5}, {1.25, 0.5}, {1.5, 0.5}, {2.5, 0.5}}, {0, 1, 3, 4}};
    // One point in each cell, all huddled round the middle one.
    Grid block{3, 3, {}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    for (const double y : {0.875, 1.5, 2.125}) {
        for (const double x : {0.875, 1.5, 2.125}) block.points.emplace_back(x, y);
    }
    const auto search = task(checks, &Tasks::find_neighbours, sorted_neighbours, "found");
    const auto all = search.check("the same points as brute force, in cells of size 1", 3);
    all.example(strip, 1, 1, 0.6)
        .example(strip, 2, 1, 1)  // a point exactly at the reach
        .example(strip, 3, 2, 0.6)
        .example({1, 2, {{0.5, 0.75}, {0.5, 1.25}}, {0, 1, 2}}, 0, 0, 1)
        .example({1, 1, {{0.5, 0.5}, {0.5, 0.5}}, {0, 2}}, 0, 0, 1)
        .cases(12, any_search);
    for (const int i : {4, 0, 2, 6, 8}) all.example(block, i, i, 1);
    search.check("that a point filed in a far cell is never looked at")
        .example({1, 5, {{0.5, 0.5}, {0.5, 1.25}, {0.5, 0.75}}, {0, 1, 2, 2, 2, 3}}, 0, 0, 1)
        .cases(3, any_search_with_decoy);
}

}  // namespace
}  // namespace motes::spacing

void motes::define_checks(Checks& checks) {
    using namespace spacing;
    check_pairs(checks);
    check_descend(checks);
    check_sphere(checks);
    check_cell_of(checks);
    check_sort(checks);
    check_neighbours(checks);
}
