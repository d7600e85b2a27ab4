#pragma once

#include <memory>

#include "framework/module.hpp"

namespace motes::forces {

/// Prints what ten times the particles cost in time and memory, for each bulk preset's whole step.
void measure_growth(const std::shared_ptr<const Module>& module);

}  // namespace motes::forces
