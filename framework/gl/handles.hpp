// Owners of OpenGL objects. Each must go before the context that made it.
#pragma once

#include <utility>

#include "framework/gl/opengl.hpp"

namespace motes::gl {

enum class Kind { buffer, vertex_array, texture, framebuffer, renderbuffer, shader, program };

GLuint create_object(Kind kind);
void delete_object(Kind kind, GLuint id);

template <Kind kind>
class Handle {
public:
    /// Owns nothing.
    Handle() = default;
    /// Takes over an object that was made elsewhere.
    explicit Handle(GLuint id) : id_(id) {}
    /// A new object. A shader needs a stage, so it comes from compile_shader instead.
    static Handle create() requires(kind != Kind::shader) { return Handle(create_object(kind)); }

    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle() {
        if (id_ != 0) delete_object(kind, id_);
    }

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using Buffer = Handle<Kind::buffer>;
using VertexArray = Handle<Kind::vertex_array>;
using Texture = Handle<Kind::texture>;
using Framebuffer = Handle<Kind::framebuffer>;
using Renderbuffer = Handle<Kind::renderbuffer>;
using Shader = Handle<Kind::shader>;
using Program = Handle<Kind::program>;

}  // namespace motes::gl
