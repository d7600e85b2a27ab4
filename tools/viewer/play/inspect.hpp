// What the host can tell from a picture alone.
#pragma once

#include <string>

#include "framework/picture.hpp"

namespace motes {

/// A result is not finite, or is thousands of times further off than the view is wide.
bool has_blown_up(const Picture& picture);

/// A faint copy beneath it could not be told from the picture itself.
bool hides_a_ghost(const Picture& picture);

/// It has more than plots, tables and readouts.
bool has_geometry(const Picture& picture);

/// Two cells or readouts say the same, allowing for rounding in the last digit of each number.
bool texts_agree(const std::string& one, const std::string& other);

/// What `expected` reads in its place, if that is something else. Timings differ between any two
/// runs, so they are never corrected.
std::optional<std::string> correction(const Readout& readout, const Picture& expected);

/// The plot of `expected` that goes with plot `index` of `picture`, or null. So may `expected` be.
const Plot* expected_plot(const Picture& picture, std::size_t index, const Picture* expected);

struct LegendEntry {
    enum class Mark { line, dashes, dot, halo };

    std::string name;
    Colour colour;
    Mark mark = Mark::line;
};

// Each name once.
std::vector<LegendEntry> legend_of(const Picture& picture);
std::vector<LegendEntry> legend_of(const Plot& plot);

}  // namespace motes
