// Where the state of a simulation lives on the GPU.
#pragma once

#include "framework/gl/opengl.hpp"

namespace motes::gl {

/// A buffer, and the vertex array through which a shader reads it.
struct BufferSet {
    GLuint buffer = 0;
    GLuint vertex_array = 0;
};

/// A draw may not capture into the buffer that it reads, so there are two, which take turns.
struct BufferPair {
    BufferSet current;  ///< Holds the newest state.
    BufferSet next;     ///< The next step overwrites it.
};

}  // namespace motes::gl
