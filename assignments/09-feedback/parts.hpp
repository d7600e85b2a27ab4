// How this assignment's particles and functions fit the framework's scaffold.
#pragma once

#include "framework/gl/feedback.hpp"
#include "tasks.hpp"

namespace motes::feedback {

using Scaffold = gl::Feedback<Particle>;
using Parts = gl::FeedbackParts<Particle>;

inline gl::Layout particle_layout() {
    return {{3, "new_position"}, {3, "new_velocity"}, {1, "new_age"}};
}

inline Parts parts_of(const Tasks& code) {
    return {code.declare_varyings, code.create_buffers, code.capture_step, code.read_back};
}

}  // namespace motes::feedback
