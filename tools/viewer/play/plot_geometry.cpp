#include "tools/viewer/play/plot_geometry.hpp"

#include <algorithm>

namespace motes {
namespace {

Picture curves_of(const Plot& plot, const Ruler& x, const Ruler& y) {
    Picture picture;
    for (const Series& series : plot.series) {
        std::vector<Place> path;
        path.reserve(series.points.size());
        for (const Vec2& point : series.points) {
            path.push_back(place(2 * Vec2{x.part(point.x), y.part(point.y)} - 1.0));
        }
        if (series.dots || path.size() == 1) {
            picture.add(
                Points{.places = path, .colour = series.colour, .size = 6.5, .role = series.role});
        }
        picture.add(Lines{.places = std::move(path),
                          .colour = series.colour,
                          .dashed = series.dashed,
                          .role = series.role});
    }
    return picture;
}

}  // namespace

Ruler::Ruler(const Axis& axis, int component, const Plot& plot, const Plot* expected)
    : logarithmic_(axis.logarithmic) {
    const auto include = [this](double value) {
        if (!(abs(value) < 1e300)) return;
        low_ = std::min(low_, value);
        high_ = std::max(high_, value);
    };
    for (const Plot* source : {&plot, expected}) {
        if (source == nullptr) continue;
        for (const Series& series : source->series) {
            for (const Vec2& point : series.points) include(scaled(point[component]));
        }
    }
    if (low_ > high_) low_ = high_ = logarithmic_ ? 0 : 0.5;
    const bool flat = high_ - low_ <= 1e-12 * abs(high_);
    const double flat_margin = logarithmic_ || high_ == 0 ? 0.5 : 0.1 * abs(high_);
    const double margin = flat ? flat_margin : (component == 1 ? 0.07 : 0.03) * (high_ - low_);
    const auto end = [this](const std::optional<double>& given, double fitted) {
        return given && std::isfinite(scaled(*given)) ? scaled(*given) : fitted;
    };
    low_ = end(axis.low, low_ - margin);
    high_ = end(axis.high, high_ + margin);
    if (high_ <= low_ && axis.high && !axis.low) low_ = high_ - 1;
    if (high_ <= low_) high_ = low_ + 1;
}

std::vector<Tick> Ruler::ticks(double most) const {
    most = std::max(most, 2.5);
    std::vector<Tick> all =
        logarithmic_ ? logarithmic_ticks(pow(10, low_), pow(10, high_), static_cast<int>(most))
                     : linear_ticks(low_, high_, round_step((high_ - low_) / most));
    for (Tick& tick : all) tick.value = part(tick.value);
    return all;
}

PlotGeometry::PlotGeometry(const Plot& plot, const Plot* expected)
    : x(plot.x, 0, plot, expected),
      y(plot.y, 1, plot, expected),
      curves(curves_of(plot, x, y)),
      ghost(expected != nullptr ? curves_of(*expected, x, y) : Picture{}) {}

Lines plot_grid(const std::vector<Tick>& x_ticks, const std::vector<Tick>& y_ticks, Colour ink) {
    Lines grid{.colour = ink.faded(0.11), .width = 1, .joining = Lines::Joining::pairs};
    for (const Tick& x : x_ticks)
        grid.places.insert(grid.places.end(), {{2 * x.value - 1, -1, 0}, {2 * x.value - 1, 1, 0}});
    for (const Tick& y : y_ticks)
        grid.places.insert(grid.places.end(), {{-1, 2 * y.value - 1, 0}, {1, 2 * y.value - 1, 0}});
    return grid;
}

}  // namespace motes
