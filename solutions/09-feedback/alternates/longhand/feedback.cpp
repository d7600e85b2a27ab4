#include "feedback.hpp"

namespace motes::feedback {

void declare_varyings(GLuint program) {
    std::vector<const GLchar*> names;
    names.push_back("new_position");
    names.push_back("new_velocity");
    names.push_back("new_age");
    glLinkProgram(program);  // needless, and harmless
    glTransformFeedbackVaryings(program, names.size(), names.data(), GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glUseProgram(program);
}

BufferPair create_buffers(const std::vector<Particle>& particles) {
    GLuint buffers[2];
    GLuint arrays[2];
    glGenBuffers(2, buffers);
    glGenVertexArrays(2, arrays);
    for (int i = 0; i < 2; ++i) {
        glBindVertexArray(arrays[i]);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[i]);
        glBufferData(GL_ARRAY_BUFFER, particles.size() * 28, particles.data(), GL_STATIC_DRAW);
        for (int location = 0; location < 3; ++location) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, location == 2 ? 1 : 3, GL_FLOAT, GL_FALSE, 28,
                                  reinterpret_cast<void*>(3 * sizeof(float) * location));
        }
    }
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    return {{buffers[1], arrays[1]}, {buffers[0], arrays[0]}};
}

void capture_step(BufferPair& buffers, int count) {
    const BufferSet from = buffers.current;
    const BufferSet to = buffers.next;
    buffers.current = to;
    buffers.next = from;
    glEnable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, to.buffer);
    glBindVertexArray(from.vertex_array);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, count);
    glEndTransformFeedback();
    glBindVertexArray(0);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glDisable(GL_RASTERIZER_DISCARD);
    glFlush();
}

std::vector<Particle> read_back(const BufferPair& buffers, int count) {
    std::vector<float> floats(7 * count);
    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, buffers.current.buffer);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, floats.size() * 4, floats.data());
    std::vector<Particle> particles;
    for (int i = 0; i < count; ++i) {
        const float* one = &floats[7 * i];
        particles.push_back({{one[0], one[1], one[2]}, {one[3], one[4], one[5]}, one[6]});
    }
    return particles;
}

}  // namespace motes::feedback
