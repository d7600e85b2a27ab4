// The checks of the uniform grid.
#include <algorithm>

#include "groups.hpp"
#include "tasks.hpp"

namespace motes::spacing {
namespace {

Values point_in(Vec2 point, Layout layout) {
    return {{"point", point},
            {"origin", layout.origin},
            {"cell_size", layout.cell_size},
            {"columns", layout.columns},
            {"rows", layout.rows}};
}

void check_cell_of(Checks& checks) {
    const auto add = [&](const char* name, int margin) -> Check& {
        return checks.add("cell_of", name)
            .cases(10,
                   [margin](Random& any) {
                       const Layout layout{any.vec2(-5, 5), any.real(0.2, 2), any.integer(1, 6),
                                           any.integer(1, 6)};
                       const Vec2 cell{any.integer(-margin, layout.columns - 1 + margin),
                                       any.integer(-margin, layout.rows - 1 + margin)};
                       return point_in(
                           layout.origin + (cell + any.vec2(0.1, 0.9)) * layout.cell_size, layout);
                   })
            .probe([](const Tasks& code, const Values& in) {
                const Layout layout{in["origin"], in["cell_size"], in["columns"], in["rows"]};
                return Values{{"cell", code.cell_of(in["point"], layout)}};
            });
    };
    const Layout plain{{0, 0}, 1, 4, 3};
    add("points inside the grid", 0)
        .example(point_in({2.75, 1.25}, plain))
        .example(point_in({2, 1}, plain))
        .example(point_in({0.25, 0.25}, {{-1, -1}, 0.5, 4, 3}));
    Check& outside = add("points outside it too", 2);
    for (const Vec2& point :
         {Vec2{9.5, 1.5}, Vec2{-2.5, 1.5}, Vec2{1.5, 9.5}, Vec2{1.5, -2.5}, Vec2{4, 3}})
        outside.example(point_in(point, plain));
}

/// Any order within a cell is right, so this puts each run of points that share one in order.
std::vector<int> tidied(std::vector<int> order, const std::vector<int>& cells) {
    const auto cell = [&](int i) { return i >= 0 && i < std::ssize(cells) ? cells[i] : -1; };
    for (auto run = order.begin(); run != order.end();) {
        const auto end =
            std::find_if(run, order.end(), [&](int i) { return cell(i) != cell(*run); });
        std::sort(run, end);
        run = end;
    }
    return order;
}

void check_sort(Checks& checks) {
    const auto filing = [](const std::vector<int>& cells, int cell_count) {
        return Values{{"cells", cells}, {"cell_count", cell_count}};
    };
    checks.add("sort_by_cell", "starts and order")
        .example(filing({2, 0, 1}, 3))
        .example(filing({1, 3, 1, 0, 3, 1}, 4))
        .example(filing({1, 1}, 4))
        .example(filing({0, 0}, 1))
        .example(filing({}, 2))
        .cases(6,
               [filing](Random& any) {
                   const int cell_count = any.integer(1, 10);
                   std::vector<int> cells(any.integer(1, 12));
                   for (int& cell : cells) cell = any.integer(0, cell_count - 1);
                   return filing(cells, cell_count);
               })
        .probe([](const Tasks& code, const Values& in) {
            const Sorting sorting = code.sort_by_cell(in["cells"], in["cell_count"]);
            return Values{{"starts", sorting.starts},
                          {"order", tidied(sorting.order, in["cells"])}};
        });
}

Values search(const Grid& grid, int i, int cell, double reach) {
    return {{"columns", grid.columns},
            {"rows", grid.rows},
            {"points", grid.points},
            {"starts", grid.starts},
            {"i", i},
            {"cell", cell},
            {"reach", reach}};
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
Values any_search_from(Random& any, const Grid& grid, int i) {
    const Vec2& centre = grid.points[i];
    double reach = 0;
    const auto is_marginal = [&](Vec2 other) {
        return abs(distance(other, centre) - reach) < 1e-3;
    };
    do {
        reach = any.real(0.7, 1);
    } while (std::any_of(grid.points.begin(), grid.points.end(), is_marginal));
    return search(grid, i, int(centre.y) * grid.columns + int(centre.x), reach);
}

Values any_search(Random& any) {
    Grid grid{};
    while (grid.points.empty()) {
        const int columns = any.integer(1, 4);
        grid = any_grid(any, columns, any.integer(1, 4), 0);
    }
    return any_search_from(any, grid, any.integer(0, static_cast<int>(grid.points.size()) - 1));
}

/// The last point is filed four rows or more away, and lies right beside the first.
Values any_search_with_decoy(Random& any) {
    Grid grid = any_grid(any, any.integer(2, 4), 5, 1);
    grid.points.back() = grid.points.front() + 0.1 * any.direction2();
    return any_search_from(any, grid, 0);
}

Values run_search(const Tasks& code, const Values& in) {
    std::vector<int> found;
    code.find_neighbours({in["columns"], in["rows"], in["points"], in["starts"]}, in["i"],
                         in["cell"], in["reach"], found);
    std::sort(found.begin(), found.end());
    return {{"found", found}};
}

void check_neighbours(Checks& checks) {
    const Grid strip{3, 1, {{0.75, 0.5}, {1.25, 0.5}, {1.5, 0.5}, {2.5, 0.5}}, {0, 1, 3, 4}};
    // One point in each cell, all huddled round the middle one.
    Grid block{3, 3, {}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    for (const double y : {0.875, 1.5, 2.125}) {
        for (const double x : {0.875, 1.5, 2.125}) block.points.emplace_back(x, y);
    }
    Check& check =
        checks.add("find_neighbours", "the same points as brute force, in cells of size 1", 3)
            .example(search(strip, 1, 1, 0.6))
            .example(search(strip, 2, 1, 1))  // a point exactly at the reach
            .example(search(strip, 3, 2, 0.6))
            .example(search({1, 2, {{0.5, 0.75}, {0.5, 1.25}}, {0, 1, 2}}, 0, 0, 1))
            .example(search({1, 1, {{0.5, 0.5}, {0.5, 0.5}}, {0, 2}}, 0, 0, 1));
    for (const int i : {4, 0, 2, 6, 8}) check.example(search(block, i, i, 1));
    check.cases(12, any_search).probe(run_search);

    checks.add("find_neighbours", "that a point filed in a far cell is never looked at")
        .example(
            search({1, 5, {{0.5, 0.5}, {0.5, 1.25}, {0.5, 0.75}}, {0, 1, 2, 2, 2, 3}}, 0, 0, 1))
        .cases(3, any_search_with_decoy)
        .probe(run_search);
}

}  // namespace

void check_grid(Checks& checks) {
    check_cell_of(checks);
    check_sort(checks);
    check_neighbours(checks);
}

}  // namespace motes::spacing
