// The baseline: nanoflann's k-d tree.
#pragma once

#include <span>

#include "bulk.hpp"

namespace motes::spacing {

/// Builds a tree, and calls `visit` for every point with the others that are within `reach`.
void visit_by_tree(std::span<const Vec2> points, double reach, const bulk::Visitor& visit);

}  // namespace motes::spacing
