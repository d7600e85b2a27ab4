#include "feedback.hpp"

namespace motes::feedback {

void declare_varyings(GLuint program) {
    static const char* const names[]{"new_position", "new_velocity", "new_age"};
    glTransformFeedbackVaryings(program, std::size(names), names, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
}

BufferPair create_buffers(const std::vector<Particle>& particles) {
    const GLsizeiptr bytes = sizeof particles[0] * particles.size();
    BufferPair pair;
    for (BufferSet* set : {&pair.next, &pair.current}) {
        glGenVertexArrays(1, &set->vertex_array);
        glGenBuffers(1, &set->buffer);
        glBindVertexArray(set->vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, set->buffer);
        glBufferData(GL_ARRAY_BUFFER, 2 * bytes, nullptr, GL_STREAM_COPY);  // room to spare
        const auto field = [](GLuint location, GLint floats, std::size_t offset) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Particle),
                                  reinterpret_cast<void*>(offset));
        };
        field(2, 1, 2 * sizeof(glm::vec3));
        field(1, 3, sizeof(glm::vec3));
        field(0, 3, 0);
    }
    glBufferSubData(GL_ARRAY_BUFFER, 0, bytes, particles.data());
    return pair;
}

void capture_step(BufferPair& buffers, int count) {
    glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers.next.buffer, 0,
                      count * sizeof(Particle));
    glBeginTransformFeedback(GL_POINTS);
    glBindVertexArray(buffers.current.vertex_array);
    glEnable(GL_RASTERIZER_DISCARD);
    glDrawArraysInstanced(GL_POINTS, 0, count, 1);
    glDisable(GL_RASTERIZER_DISCARD);
    glEndTransformFeedback();
    std::swap(buffers.current.buffer, buffers.next.buffer);
    std::swap(buffers.current.vertex_array, buffers.next.vertex_array);
}

std::vector<Particle> read_back(const BufferPair& buffers, int count) {
    glBindBuffer(GL_COPY_READ_BUFFER, buffers.current.buffer);
    const auto* first = static_cast<Particle*>(glMapBuffer(GL_COPY_READ_BUFFER, GL_READ_ONLY));
    std::vector<Particle> particles(first, first + count);
    glUnmapBuffer(GL_COPY_READ_BUFFER);
    return particles;
}

}  // namespace motes::feedback
