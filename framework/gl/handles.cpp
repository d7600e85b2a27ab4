#include "framework/gl/handles.hpp"

namespace motes::gl {

GLuint create_object(Kind kind) {
    GLuint id = 0;
    if (kind == Kind::buffer) glGenBuffers(1, &id);
    if (kind == Kind::vertex_array) glGenVertexArrays(1, &id);
    if (kind == Kind::texture) glGenTextures(1, &id);
    if (kind == Kind::framebuffer) glGenFramebuffers(1, &id);
    if (kind == Kind::renderbuffer) glGenRenderbuffers(1, &id);
    if (kind == Kind::program) id = glCreateProgram();
    return id;
}

void delete_object(Kind kind, GLuint id) {
    if (kind == Kind::buffer) glDeleteBuffers(1, &id);
    if (kind == Kind::vertex_array) glDeleteVertexArrays(1, &id);
    if (kind == Kind::texture) glDeleteTextures(1, &id);
    if (kind == Kind::framebuffer) glDeleteFramebuffers(1, &id);
    if (kind == Kind::renderbuffer) glDeleteRenderbuffers(1, &id);
    if (kind == Kind::shader) glDeleteShader(id);
    if (kind == Kind::program) glDeleteProgram(id);
}

}  // namespace motes::gl
