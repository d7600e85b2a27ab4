// Which colour is what.
#pragma once

#include <string>
#include <vector>

#include "tools/viewer/play/inspect.hpp"
#include "tools/viewer/ui/ui.hpp"

namespace motes {

/// Takes the rows that it needs off the top of `box`.
void draw_legend(const Ui& ui, Box& box, const std::vector<LegendEntry>& entries);

}  // namespace motes
