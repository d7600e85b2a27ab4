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

}  // namespace motes
