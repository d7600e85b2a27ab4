// How much ink a picture asks for, from place to place.
#pragma once

#include <vector>

#include "framework/colour.hpp"
#include "framework/vec.hpp"

namespace motes::spacing {

class InkMap {
public:
    /// Light ink goes where the image is bright, and dark ink where it is dark. Clear pixels take
    /// none. The amount is raised to the power `contrast`, and scaled so that the most is 1.
    InkMap(const Image& image, bool light_ink, double contrast);

    /// The picture runs from (0, 0) to here, and its longer side is 1.
    Vec2 box() const { return box_; }
    /// From 0 to 1. Any point will do.
    double at(Vec2 point) const;
    const std::vector<double>& amounts() const { return amounts_; }

private:
    int columns_;
    int rows_;
    Vec2 box_;
    std::vector<double> amounts_;  // bottom row first
};

}  // namespace motes::spacing
