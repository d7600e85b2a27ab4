// Room for labels.
#pragma once

#include <optional>
#include <vector>

#include "framework/draw/box.hpp"

namespace motes {

/// Hands out boxes that stay inside its bounds and never overlap.
class LabelPlacer {
public:
    /// `gap` is the distance kept from an anchor, so that a label does not hide what it names.
    LabelPlacer(const Box& bounds, double gap) : bounds_(bounds), gap_(gap) {}

    /// Keeps later labels out of `box`.
    void reserve(const Box& box) { taken_.push_back(box); }

    /// The nearest free box to `anchor`. Nothing if the anchor is out of bounds or hemmed in.
    std::optional<Box> place(Vec2 anchor, Vec2 size);

private:
    Box bounds_;
    double gap_;
    std::vector<Box> taken_;
};

}  // namespace motes
