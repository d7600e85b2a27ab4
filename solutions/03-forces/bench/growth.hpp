#pragma once

namespace motes::forces {

/// Prints what ten times the particles cost in time and memory, for each bulk preset's whole step.
void measure_growth();

}  // namespace motes::forces
