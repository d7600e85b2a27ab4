// Lines as triangles, because a core profile has no wide or smooth lines.
#pragma once

#include <vector>

#include "framework/draw/style.hpp"

namespace motes {

struct StrokeVertex {
    glm::vec4 clip;
    /// In pixels: the distance from the centre line, the half width, and the distance along.
    glm::vec3 edge;
    PackedColour colour;
};

/// Appends three vertices for each triangle. A place that is not finite breaks the line.
void add_strokes(std::vector<StrokeVertex>& out, const Lines& lines, const Viewport& viewport,
                 const Style& style);

}  // namespace motes
