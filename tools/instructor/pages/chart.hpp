// Points and lines on labelled axes, as inline SVG.
#pragma once

#include <string>
#include <vector>

#include "framework/vec.hpp"

namespace motes::grading {

struct ChartSeries {
    std::string style;  ///< A class of the style sheet: "expected", "yours" or "bad".
    std::vector<Vec2> points;
};

struct Chart {
    enum class Marks { dots, lines, arrows };  ///< Arrows start at the origin.

    std::string x_label;
    std::string y_label;  ///< Empty for a number line.
    Marks marks = Marks::dots;
    bool same_scale = false;  ///< A unit is as long on both axes, so that angles are true.
    bool whole_x = false;
    std::vector<ChartSeries> series;
};

/// False for NaN, infinity, and numbers so large that an axis could not span them.
bool is_drawable(double number);

/// Leaves out the points that cannot be drawn, and thins a long series. Empty if none is left.
std::string chart_svg(const Chart& chart);

/// A round step (1, 2 or 5 times a power of ten) that divides `span` into about `parts`.
double round_step(double span, int parts);

}  // namespace motes::grading
