#include "bulk.hpp"

#include <algorithm>

#include "framework/parallel.hpp"

namespace motes::spacing::bulk {
namespace {

/// Calls `visit(i, neighbours)` for each point, with those that are within `reach_of(i)`.
template <class Reach, class Visit>
void search_all(const Filed& filed, const Reach& reach_of, const Visit& visit) {
    const std::size_t count = filed.cells.size();
    parallel_chunks(count, 512, [&](std::size_t begin, std::size_t end) {
        std::vector<int> found;
        for (std::size_t i = begin; i < end; ++i) {
            found.clear();
            find_neighbours(filed.grid, i, filed.cells[i], reach_of(i), found);
            for (int& j : found) j = std::clamp<int>(j, 0, count - 1);
            visit(i, found);
        }
    });
}

}  // namespace

void file_points(std::span<const Vec2> points, Layout layout, Filed& filed) {
    const int count = static_cast<int>(points.size());
    const int cell_count = layout.columns * layout.rows;
    const auto cell = [=](Vec2 point) {
        return std::clamp(cell_of(point, layout), 0, cell_count - 1);
    };
    filed.cells.resize(count);
    const std::span<int> cells = filed.cells;
    parallel_for(count, [=](std::size_t i) { cells[i] = cell(points[i]); });

    Sorting sorting = sort_by_cell(filed.cells, cell_count);
    filed.order = std::move(sorting.order);
    filed.order.resize(count);
    filed.grid = {layout.columns, layout.rows, std::move(filed.grid.points),
                  std::move(sorting.starts)};
    filed.grid.starts.resize(cell_count + 1);
    for (int& start : filed.grid.starts) start = std::clamp(start, 0, count);

    filed.grid.points.resize(count);
    const std::span<Vec2> sorted = filed.grid.points;
    const std::span<int> order = filed.order;
    parallel_chunks(count, default_chunk, [=](std::size_t begin, std::size_t end) {
        // A loop that only fetches keeps many cache misses in flight at once.
        for (std::size_t i = begin; i < end; ++i) {
            order[i] = std::clamp(order[i], 0, count - 1);
            sorted[i] = points[order[i]];
        }
        for (std::size_t i = begin; i < end; ++i) cells[i] = cell(sorted[i]);
    });
}

void visit_neighbours(const Filed& filed, double reach, const Visitor& visit) {
    search_all(
        filed, [reach](std::size_t) { return reach; }, visit);
}

void survey_points(const Filed& filed, std::span<const double> reaches, double longest, Vec2 box,
                   std::span<Survey> surveys) {
    const std::span<const Vec2> points = filed.grid.points;
    const auto furthest = [=](std::size_t i) { return (reaches[i] + longest) / 2; };
    search_all(filed, furthest, [=](std::size_t i, const std::vector<int>& found) {
        const Vec2& point = points[i];
        Survey survey{.nearest = reaches[i]};
        const auto meet = [&](Vec2 other, double reach) {
            survey.gradient += pair_gradient(point, other, reach);
            survey.loss += pair_loss(point, other, reach) / 2;
            survey.nearest = std::min(survey.nearest, distance(point, other));
            ++survey.neighbours;
        };
        for (const int j : found) {
            const double reach = (reaches[i] + reaches[j]) / 2;
            const Vec2 offset = points[j] - point;
            if (dot(offset, offset) < reach * reach) meet(points[j], reach);
        }
        // A wall acts as a mirror: the point keeps away from its own image.
        for (int side = 0; side < 4; ++side) {
            const int axis = side % 2;
            Vec2 image = point;
            image[axis] = (side < 2 ? 0 : 2 * box[axis]) - point[axis];
            if (abs(image[axis] - point[axis]) < reaches[i]) meet(image, reaches[i]);
        }
        surveys[i] = survey;
    });
}

void descend_points(std::span<Vec2> points, std::span<const Survey> surveys, Vec2 box, double dt) {
    parallel_for(points.size(), [=](std::size_t i) {
        const Vec2 moved = descend(points[i], surveys[i].gradient, dt);
        points[i] = max(box - abs(box - abs(moved)), 0.0);
    });
}

void descend_charges(std::span<const Vec3> charges, std::span<Vec3> moved, double dt) {
    parallel_for(
        charges.size(),
        [=](std::size_t i) {
            Vec3 gradient;
            for (std::size_t j = 0; j < charges.size(); ++j) {
                if (j != i) gradient += charge_gradient(charges[i], charges[j]);
            }
            moved[i] = descend_on_sphere(charges[i], gradient, dt);
        },
        64);
}

}  // namespace motes::spacing::bulk
