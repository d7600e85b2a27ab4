// Which colour is what.
#pragma once

#include <string>
#include <vector>

#include "tools/viewer/ui/ui.hpp"

namespace motes {

struct LegendEntry {
    enum class Mark { line, dashes, dot, halo };

    std::string name;
    Colour colour;
    Mark mark = Mark::line;
};

/// Takes the rows that it needs off the top of `box`. Skips unnamed entries and repeated names.
void draw_legend(const Ui& ui, Box& box, const std::vector<LegendEntry>& entries);

}  // namespace motes
