#include "framework/gl/program.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <sstream>

namespace motes::gl {
namespace {

struct LogStyle {
    const char* prefix;  ///< For sscanf: takes the line's number, then the prefix's length.
    const char* severity;
};

// Mesa, NVIDIA, then Apple and AMD.
constexpr std::array<LogStyle, 4> log_styles{{{"%*d:%d(%*d): %n", ""},
                                              {"%*d(%d) : %n", ""},
                                              {"ERROR: %*d:%d: %n", "error: "},
                                              {"WARNING: %*d:%d: %n", "warning: "}}};

std::string readable_line(const std::string& message, const std::string& file) {
    for (const LogStyle& style : log_styles) {
        int line = 0;
        int length = 0;
        if (std::sscanf(message.c_str(), style.prefix, &line, &length) == 1 && length > 0) {
            return fmt::format("{}:{}: {}{}", file, line, style.severity, message.substr(length));
        }
    }
    return fmt::format("{}: {}", file, message);
}

std::string info_log(GLuint id, PFNGLGETSHADERINFOLOGPROC get_log) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    get_log(id, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    return log.empty() ? "error: the driver refused it and gave no reason" : log;
}

}  // namespace

std::string readable_log(const std::string& log, const std::string& file) {
    std::istringstream lines(log);
    std::string result;
    for (std::string line; std::getline(lines, line);) {
        if (line.empty()) continue;
        result += (result.empty() ? "" : "\n") + readable_line(line, file);
    }
    return result;
}

Shader compile_shader(GLenum stage, const ShaderSource& source) {
    Shader shader(glCreateShader(stage));
    const char* text = source.text.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        throw ShaderError(readable_log(info_log(shader.id(), glGetShaderInfoLog), source.file));
    }
    return shader;
}

void link_program(const Program& program, const std::string& files) {
    glLinkProgram(program.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw ShaderError(readable_log(info_log(program.id(), glGetProgramInfoLog), files));
    }
}

Program make_program(const ShaderSource& vertex, const ShaderSource& fragment) {
    Program program = Program::create();
    // OpenGL keeps an attached shader alive after its handle has gone.
    glAttachShader(program.id(), compile_shader(GL_VERTEX_SHADER, vertex).id());
    glAttachShader(program.id(), compile_shader(GL_FRAGMENT_SHADER, fragment).id());
    link_program(program, vertex.file + " and " + fragment.file);
    return program;
}

void set_uniform(const Program& program, const char* name, int value) {
    glUniform1i(glGetUniformLocation(program.id(), name), value);
}

void set_uniform(const Program& program, const char* name, float value) {
    glUniform1f(glGetUniformLocation(program.id(), name), value);
}

void set_uniform(const Program& program, const char* name, glm::vec2 value) {
    glUniform2fv(glGetUniformLocation(program.id(), name), 1, &value[0]);
}

void set_uniform(const Program& program, const char* name, glm::vec3 value) {
    glUniform3fv(glGetUniformLocation(program.id(), name), 1, &value[0]);
}

void set_uniform(const Program& program, const char* name, glm::vec4 value) {
    glUniform4fv(glGetUniformLocation(program.id(), name), 1, &value[0]);
}

void set_uniform(const Program& program, const char* name, const glm::mat4& value) {
    glUniformMatrix4fv(glGetUniformLocation(program.id(), name), 1, GL_FALSE, &value[0][0]);
}

}  // namespace motes::gl
