// Surfaces, lit at their corners. On a software renderer that is far cheaper than at each pixel.
#pragma once

#include <vector>

#include "framework/draw/strokes.hpp"

namespace motes {

/// Appends the triangles whose corners exist and are finite. Returns the surface's outline as
/// seen, which smooths its edge when it is drawn over it.
Lines add_surface(std::vector<StrokeVertex>& out, const Surface& surface, const Viewport& viewport,
                  const Style& style);

}  // namespace motes
