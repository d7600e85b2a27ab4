// The numbers and names along the edges of a flat scene or a plot.
#pragma once

#include <string>
#include <vector>

#include "tools/viewer/ui/ui.hpp"

namespace motes {

struct AxisMark {
    double at = 0;  ///< On the screen.
    std::string text;
};

// The room needed below a frame, and to its left.
double x_axis_height(const Ui& ui);
double y_axis_width(const Ui& ui, double widest_text);

// Both leave out a number that would touch its neighbour.
void draw_x_axis(const Ui& ui, const Box& frame, const std::vector<AxisMark>& marks,
                 const std::string& label);
void draw_y_axis(const Ui& ui, const Box& frame, double width, const std::vector<AxisMark>& marks,
                 const std::string& label);

}  // namespace motes
