// A plot as a picture in clip coordinates, so that the scene's renderer can draw it.
#pragma once

#include <limits>
#include <vector>

#include "framework/draw/ticks.hpp"
#include "framework/picture.hpp"

namespace motes {

/// One axis of a plot, fitted to its data.
class Ruler {
public:
    Ruler(const Axis& axis, int component, const Plot& plot, const Plot* expected);

    /// 0 at the low end and 1 at the high. Not finite for what a logarithm cannot show.
    double part(double value) const { return (scaled(value) - low_) / (high_ - low_); }
    /// About `most` of them, each with its part() for a value.
    std::vector<Tick> ticks(double most) const;

private:
    double scaled(double value) const { return logarithmic_ ? log10(value) : value; }

    bool logarithmic_;
    double low_ = std::numeric_limits<double>::max();
    double high_ = std::numeric_limits<double>::lowest();
};

struct PlotGeometry {
    /// `expected` may be null.
    PlotGeometry(const Plot& plot, const Plot* expected);

    Ruler x;
    Ruler y;
    Picture curves;
    Picture ghost;
};

Lines plot_grid(const std::vector<Tick>& x_ticks, const std::vector<Tick>& y_ticks, Colour ink);

}  // namespace motes
