// OpenGL 3.3 core. Include this, never a system's OpenGL header.
#pragma once

#include "glad/gl.h"

namespace motes::gl {

/// Finds OpenGL's functions for the current context. Throws SetupError if it is older than 3.3.
void load_functions(GLADloadfunc find);

}  // namespace motes::gl
