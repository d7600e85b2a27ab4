// How a cloth and its surroundings are drawn.
#pragma once

#include <functional>

#include "framework/picture.hpp"
#include "trials.hpp"

namespace motes::cloth {

/// The colour at a point of a sheet, given across it and down it, each from 0 to 1.
using Dye = std::function<Colour(Vec2)>;

/// The sheet, with a hole wherever a thread has broken.
Surface fabric(const Trial& trial, const Dye& dye);

/// The springs from the `first` on, up to but not including the `last`.
Lines spring_lines(const Cloth& cloth, std::size_t first, std::size_t last, Colour colour);

/// The pinned particles or the others, as balls of the diameter `size`.
Points beads(const Cloth& cloth, bool pinned, double size);

/// Adds the balls, but none so large that it serves as the ground.
void draw_balls(Picture& picture, const std::vector<Ball>& balls);

}  // namespace motes::cloth
