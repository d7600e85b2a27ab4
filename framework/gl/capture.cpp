#include "framework/gl/capture.hpp"

#include <array>

#include "framework/gl/checked.hpp"

namespace motes::gl {
namespace {

/// Puts the framebuffer and viewport back when it goes.
class KeptFramebuffer {
public:
    KeptFramebuffer() {
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer_);
        glGetIntegerv(GL_VIEWPORT, viewport_.data());
    }
    KeptFramebuffer(const KeptFramebuffer&) = delete;
    KeptFramebuffer& operator=(const KeptFramebuffer&) = delete;
    ~KeptFramebuffer() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    }

private:
    GLint framebuffer_ = 0;
    std::array<GLint, 4> viewport_{};
};

LeftOn switch_off() {
    LeftOn left{.discard = glIsEnabled(GL_RASTERIZER_DISCARD) == GL_TRUE};
    glDisable(GL_RASTERIZER_DISCARD);
    // Version 3.3 cannot be asked whether it is capturing, but it refuses to end what has ended.
    glEndTransformFeedback();
    left.capture = glGetError() == GL_NO_ERROR;
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glBindVertexArray(0);
    return left;
}

}  // namespace

Program assemble_program(const std::vector<ShaderSource>& vertex, const ShaderSource& fragment) {
    Program program = Program::create();
    for (const ShaderSource& source : vertex) {
        glAttachShader(program.id(), compile_shader(GL_VERTEX_SHADER, source).id());
    }
    glAttachShader(program.id(), compile_shader(GL_FRAGMENT_SHADER, fragment).id());
    return program;
}

Program assemble_program(const std::vector<ShaderSource>& vertex) {
    return assemble_program(
        vertex, {"white.frag", "#version 330 core\nout vec4 c;\nvoid main() { c = vec4(1); }"});
}

void link_for_layout(GLuint program, const Layout& layout) {
    std::vector<const char*> outputs;
    for (const Field& field : layout) outputs.push_back(field.output);
    glTransformFeedbackVaryings(program, outputs.size(), outputs.data(), GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
}

int program_property(GLuint program, GLenum property) {
    GLint value = 0;
    glGetProgramiv(program, property, &value);
    return value;
}

std::string link_failure(GLuint program, const std::string& file) {
    if (program_property(program, GL_LINK_STATUS) == GL_TRUE) return "";
    std::array<char, 4096> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    std::string failure = readable_log(log.data(), file);
    // The linker drops an output that is never written, and then calls it undeclared.
    if (failure.find("undeclared") != std::string::npos) {
        failure +=
            "\nA captured name must be an `out` of the shader, and the shader must write it.";
    }
    return failure;
}

int captured_outputs(GLuint program) {
    if (program_property(program, GL_LINK_STATUS) == GL_FALSE) return 0;
    // Mesa's count includes outputs declared since the link, but it describes only the real ones.
    const int declared = program_property(program, GL_TRANSFORM_FEEDBACK_VARYINGS);
    GLsizei items = 0;
    GLenum type = 0;
    std::array<char, 64> name{};
    glGetTransformFeedbackVarying(program, 0, name.size(), nullptr, &items, &type, name.data());
    glGetError();
    return items > 0 ? declared : 0;
}

void transform_records(BufferSet source, BufferSet destination, int count) {
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, destination.buffer);
    glBindVertexArray(source.vertex_array);
    glBeginTransformFeedback(GL_POINTS);
    glEnable(GL_RASTERIZER_DISCARD);
    glDrawArrays(GL_POINTS, 0, count);
    glDisable(GL_RASTERIZER_DISCARD);
    glEndTransformFeedback();
}

LeftOn run_pass(const Target& target, const std::string& part, const std::function<void()>& pass) {
    const KeptFramebuffer kept;
    target.bind();
    try {
        checked(part, pass);
    } catch (...) {
        switch_off();
        throw;
    }
    return switch_off();
}

Target pass_target() {
    const KeptFramebuffer kept;
    return {1, 1};
}

}  // namespace motes::gl
