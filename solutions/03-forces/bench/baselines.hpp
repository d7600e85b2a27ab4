// What the demo's Euler loop is measured against.
#pragma once

#include <functional>
#include <vector>

namespace motes::forces {

/// x, y and z of every position, and then of every velocity.
using FlatState = std::vector<double>;

struct Fall {
    double g;
    double damping;  ///< k / mass.
    double dt;
};

// Each returns a function that steps `state` once, on as many threads as thread_count() says.
std::function<void()> hand_fused_euler(FlatState& state, Fall fall);
std::function<void()> odeint_euler(FlatState& state, Fall fall);

}  // namespace motes::forces
