// The viewer's type, from the fonts that the system has.
#pragma once

#include <imgui.h>

#include <array>

namespace motes {

/// Adds one font for each Font, in order, to the current ImGui context.
std::array<ImFont*, 5> load_fonts(double magnification);

}  // namespace motes
