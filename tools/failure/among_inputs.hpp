// Results that mean little by themselves, drawn among the inputs that they speak of. Each function
// returns whether the case has the shape that it draws.
#pragma once

#include "tools/failure/drawing.hpp"

namespace motes {

/// A list of numbers lies along x.
std::vector<Place> places_in(const Quantity& quantity);
bool is_position(const Quantity& quantity);

/// Indices, alone or in pairs, of the given points or of the nodes of `columns` by `rows`.
bool draw_indices(Picture& picture, const Values& inputs, const Quantity& expected,
                  const Quantity& actual);

/// What is kept of a short list of numbers, as rows beneath the given one.
bool draw_members(Picture& picture, const Values& inputs, const Quantity& expected,
                  const Quantity& actual);

/// A ball that moves `from` one place `to` another, and the `fraction` of the way that it gets.
bool draw_move(Picture& picture, const FailingCase& failure);

}  // namespace motes
