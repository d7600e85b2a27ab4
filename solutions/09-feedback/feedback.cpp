#include "feedback.hpp"

namespace motes::feedback {

void declare_varyings(GLuint program) {
    // BEGIN SOLUTION
    //> 1. List the names of the shader's outputs, in the order of a Particle's fields.
    //> 2. Give the list to glTransformFeedbackVaryings.
    //> 3. Link the program.
    const char* outputs[] = {"new_position", "new_velocity", "new_age"};
    glTransformFeedbackVaryings(program, 3, outputs, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    // END SOLUTION
}

// BEGIN HELPER
namespace {

void describe_field(GLuint location, int floats, std::size_t offset) {
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Particle),
                          reinterpret_cast<const void*>(offset));
    glEnableVertexAttribArray(location);
}

BufferSet create_set(std::size_t bytes, const Particle* contents) {
    BufferSet made;
    glGenBuffers(1, &made.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, made.buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), contents, GL_DYNAMIC_COPY);

    glGenVertexArrays(1, &made.vertex_array);
    glBindVertexArray(made.vertex_array);
    describe_field(0, 3, offsetof(Particle, position));
    describe_field(1, 3, offsetof(Particle, velocity));
    describe_field(2, 1, offsetof(Particle, age));
    return made;
}

}  // namespace
// END HELPER

BufferPair create_buffers(const std::vector<Particle>& particles) {
    // BEGIN SOLUTION
    //> Do this once for each set; a helper function will save you writing it twice.
    //> 1. Make a buffer, bind it to GL_ARRAY_BUFFER, and give it room with glBufferData.
    //> 2. Make a vertex array and bind it.
    //> 3. Describe each of the three fields with glVertexAttribPointer, and enable it.
    const std::size_t bytes = particles.size() * sizeof(Particle);
    const BufferSet filled = create_set(bytes, particles.data());
    const BufferSet spare = create_set(bytes, nullptr);
    return {filled, spare};
    // END SOLUTION
}

void capture_step(BufferPair& buffers, int count) {
    // BEGIN SOLUTION
    //> 1. Bind the vertex array to read from, and the buffer to capture into (glBindBufferBase).
    //> 2. Switch the rasteriser off.
    //> 3. Begin the capture, draw the particles as points, and end it.
    //> 4. Switch the rasteriser on again.
    //> 5. Swap the two sets.
    glBindVertexArray(buffers.current.vertex_array);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers.next.buffer);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, count);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    std::swap(buffers.current, buffers.next);
    // END SOLUTION
}

std::vector<Particle> read_back(const BufferPair& buffers, int count) {
    // BEGIN SOLUTION
    //> 1. Make a vector of `count` particles.
    //> 2. Bind the buffer that holds the newest state.
    //> 3. Copy from it into the vector with glGetBufferSubData, and return the vector.
    std::vector<Particle> particles(count);
    glBindBuffer(GL_ARRAY_BUFFER, buffers.current.buffer);
    const auto bytes = static_cast<GLsizeiptr>(count * sizeof(Particle));
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, bytes, particles.data());
    return particles;
    // END SOLUTION
}

}  // namespace motes::feedback
