// Round numbers along an axis.
#pragma once

#include <string>
#include <vector>

namespace motes {

struct Tick {
    double value = 0;
    std::string text;
};

/// The least of 1, 2 or 5 times a power of ten that is `least` or more.
double round_step(double least);

/// The multiples of `step` from low to high. None if they would be too many to draw.
std::vector<Tick> linear_ticks(double low, double high, double step);

/// About `most` ticks at most: powers of ten, with twos and fives where there is room.
std::vector<Tick> logarithmic_ticks(double low, double high, int most);

}  // namespace motes
