// What whole frames are measured against: the least that could show the same thing.
#pragma once

#include <functional>

#include "framework/scene.hpp"

namespace motes {

/// Each call is a frame of a fountain: one fused step on all cores, one upload and one draw.
std::function<void()> bare_processor_frame(int count, const Viewport& viewport);

/// Each call is a frame of transform feedback, by `update`, and one draw, by `painter`. Both
/// programs are 09's own, with their uniforms set.
std::function<void()> bare_feedback_frame(int count, unsigned update, unsigned painter);

/// Prints the reference's noise against stb's.
void measure_noise();

}  // namespace motes
