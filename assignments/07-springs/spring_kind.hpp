// What a spring in a cloth is for, as told by the places of its ends in the grid.
#pragma once

#include <cstdlib>

#include "springs.hpp"

namespace motes::springs {

/// A stray joins particles that should not be joined, or that do not exist.
enum class SpringKind { stretch, shear, bend, stray };

inline SpringKind kind_of(const Spring& spring, int columns, int rows) {
    const auto exists = [&](int index) { return index >= 0 && index < columns * rows; };
    if (!exists(spring.first) || !exists(spring.second)) return SpringKind::stray;
    const int across = std::abs(spring.first % columns - spring.second % columns);
    const int down = std::abs(spring.first / columns - spring.second / columns);
    if (across + down == 1) return SpringKind::stretch;
    if (across + down != 2) return SpringKind::stray;
    return across == 1 ? SpringKind::shear : SpringKind::bend;
}

}  // namespace motes::springs
