// What is drawn over everything else.
#pragma once

#include <string>

#include "tools/viewer/ui/ui.hpp"

namespace motes {

void draw_keys(const Ui& ui, bool presenting);
void draw_toast(const Ui& ui, const std::string& text);
void draw_waiting(const Ui& ui, const Box& box);

}  // namespace motes
