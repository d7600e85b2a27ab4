#include "feedback.hpp"

namespace motes::feedback {

void declare_varyings(GLuint program) {
    // 1. List the names of the shader's outputs, in the order of a Particle's fields.
    // 2. Give the list to glTransformFeedbackVaryings.
    // 3. Link the program.
    not_started();
}

BufferPair create_buffers(const std::vector<Particle>& particles) {
    // Do this once for each set; a helper function will save you writing it twice.
    // 1. Make a buffer, bind it to GL_ARRAY_BUFFER, and give it room with glBufferData.
    // 2. Make a vertex array and bind it.
    // 3. Describe each of the three fields with glVertexAttribPointer, and enable it.
    not_started();
}

void capture_step(BufferPair& buffers, int count) {
    // 1. Bind the vertex array to read from, and the buffer to capture into (glBindBufferBase).
    // 2. Switch the rasteriser off.
    // 3. Begin the capture, draw the particles as points, and end it.
    // 4. Switch the rasteriser on again.
    // 5. Swap the two sets.
    not_started();
}

std::vector<Particle> read_back(const BufferPair& buffers, int count) {
    // 1. Make a vector of `count` particles.
    // 2. Bind the buffer that holds the newest state.
    // 3. Copy from it into the vector with glGetBufferSubData, and return the vector.
    not_started();
}

}  // namespace motes::feedback
