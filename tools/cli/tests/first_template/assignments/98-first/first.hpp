// First. Write your code in first.cpp; this file is not handed in.
#pragma once

#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::first {

/// The force (N) on a particle at `position`: towards `centre`, and `strength` newtons for each
/// metre between them.
Vec2 pull(Vec2 position, Vec2 centre, double strength);

}  // namespace motes::first
