// The demos' loops. They are compiled together with your functions, so that they run at full speed.
#pragma once

#include <functional>
#include <span>

#include "spacing.hpp"

namespace motes::spacing::bulk {

/// Points in a grid, with each one's cell and the index that it had before it was sorted.
struct Filed {
    Grid grid;
    std::vector<int> cells;
    std::vector<int> order;
};

/// What one point makes of its surroundings.
struct Survey {
    Vec2 gradient;
    double loss = 0;  ///< Half of each of its pairs' losses, so that the sum counts each pair once.
    double nearest = 0;
    int neighbours = 0;
};

using Visitor = std::function<void(int i, std::span<const int> neighbours)>;

/// Enough cells of `cell_size` to cover the box from `low` to `high`.
inline Layout covering(Vec2 low, Vec2 high, double cell_size) {
    const Vec2 cells = (high - low) / cell_size;
    return {low, cell_size, int(cells.x) + 1, int(cells.y) + 1};
}

/// Reuses the memory of `filed`. Its indices are all in range, even if the tasks are wrong.
void file_points(std::span<const Vec2> points, Layout layout, Filed& filed);
/// Calls `visit` for every point, from several threads.
void visit_neighbours(const Filed& filed, double reach, const Visitor& visit);
/// In a box from (0, 0) to `box`. A pair's reach is the mean of its points', and none is above
/// `longest`.
void survey_points(const Filed& filed, std::span<const double> reaches, double longest, Vec2 box,
                   std::span<Survey> surveys);
/// Points that step out of the box are reflected back in.
void descend_points(std::span<Vec2> points, std::span<const Survey> surveys, Vec2 box, double dt);
void descend_charges(std::span<const Vec3> charges, std::span<Vec3> moved, double dt);

}  // namespace motes::spacing::bulk
