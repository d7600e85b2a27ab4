#include "framework/draw/grid.hpp"

#include <algorithm>

#include "framework/draw/floor.hpp"

namespace motes {
namespace {

void add_rule(Lines& lines, Vec3 from, Vec3 to, Colour colour) {
    lines.places.insert(lines.places.end(), {place(from), place(to)});
    lines.colours.insert(lines.colours.end(), 2, colour);
}

void rule_plane(Grid& grid, const Lens& lens, double spacing, Colour ink) {
    const Vec2 low = lens.ray({0, lens.size().y}).position();
    const Vec2 high = lens.ray({lens.size().x, 0}).position();
    const double step = round_step((high.x - low.x) * spacing / lens.size().x);
    grid.x_ticks = linear_ticks(low.x, high.x, step);
    grid.y_ticks = linear_ticks(low.y, high.y, step);
    const auto colour = [ink](const Tick& tick) { return ink.faded(tick.value == 0 ? 0.4 : 0.1); };
    for (const Tick& x : grid.x_ticks) {
        add_rule(grid.lines, {x.value, low.y, 0}, {x.value, high.y, 0}, colour(x));
    }
    for (const Tick& y : grid.y_ticks) {
        add_rule(grid.lines, {low.x, y.value, 0}, {high.x, y.value, 0}, colour(y));
    }
}

/// Square tiles that fade with distance, so that the floor has no edge.
void rule_floor(Grid& grid, const View& view, Colour ink) {
    const double radius = floor_radius(view);
    const double step = round_step(radius / 12);
    const Vec3 middle = (view.low + view.high) / 2;
    const Vec3 centre{middle.x, view.low.y, middle.z};
    const auto add_corner = [&](Vec3 corner) {
        const double outwards = distance(corner, centre) / radius;
        grid.lines.places.push_back(place(corner));
        grid.lines.colours.push_back(ink.faded(0.13 * std::max(0.0, 1 - outwards * outwards)));
    };
    const auto rows = linear_ticks(centre.z - radius - step, centre.z + radius, step);
    for (const Tick& x : linear_ticks(centre.x - radius - step, centre.x + radius, step)) {
        for (const Tick& z : rows) {
            const Vec3 corner{x.value, centre.y, z.value};
            for (const Vec3& along : {Vec3{step, 0, 0}, Vec3{0, 0, step}}) {
                if (distance(corner + along / 2, centre) > radius) continue;
                add_corner(corner);
                add_corner(corner + along);
            }
        }
    }
}

}  // namespace

Grid make_grid(const View& view, const Lens& lens, double spacing, Colour ink) {
    Grid grid{{.width = 1, .joining = Lines::Joining::pairs, .role = Role::scenery}};
    if (view.grid && view.three_dimensional) rule_floor(grid, view, ink);
    if (view.grid && !view.three_dimensional) rule_plane(grid, lens, spacing, ink);
    return grid;
}

}  // namespace motes
