// Shaders and programs, with errors that name the file and line.
#pragma once

#include <stdexcept>
#include <string>

#include "framework/gl/handles.hpp"
#include "framework/vec.hpp"

namespace motes::gl {

/// A shader did not compile, or a program did not link.
struct [[gnu::visibility("default")]] ShaderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct ShaderSource {
    std::string file;  ///< What errors call it.
    std::string text;
};

/// A driver's log, with each message starting "file:line:" however that driver spells it.
std::string readable_log(const std::string& log, const std::string& file);

/// `stage` is GL_VERTEX_SHADER or GL_FRAGMENT_SHADER. Throws ShaderError.
Shader compile_shader(GLenum stage, const ShaderSource& source);

/// Links a program whose shaders are attached. Throws ShaderError, which starts with `files`.
void link_program(const Program& program, const std::string& files);

/// Compiles and links. Throws ShaderError.
Program make_program(const ShaderSource& vertex, const ShaderSource& fragment);

// For the program in use. As in OpenGL, a uniform that the program lacks is ignored.
void set_uniform(const Program& program, const char* name, int value);
void set_uniform(const Program& program, const char* name, float value);
void set_uniform(const Program& program, const char* name, glm::vec2 value);
void set_uniform(const Program& program, const char* name, glm::vec3 value);
void set_uniform(const Program& program, const char* name, glm::vec4 value);
void set_uniform(const Program& program, const char* name, const glm::mat4& value);

}  // namespace motes::gl
