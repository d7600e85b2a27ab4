// Vertices that are made anew for each frame.
#pragma once

#include <initializer_list>
#include <vector>

#include "framework/draw/style.hpp"
#include "framework/gl/handles.hpp"

namespace motes {

/// A vertex is some attributes of floats and then a PackedColour, at locations 0, 1 and so on.
class VertexStream {
public:
    /// `widths` holds the number of floats in each attribute.
    explicit VertexStream(std::initializer_list<int> widths) {
        glBindVertexArray(layout_.id());
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
        int stride = sizeof(PackedColour);
        for (const int width : widths) stride += width * static_cast<int>(sizeof(float));
        GLuint location = 0;
        std::size_t offset = 0;
        const auto describe = [&](int width, GLenum type) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location++, width, type, type != GL_FLOAT, stride,
                                  reinterpret_cast<const void*>(offset));
            offset += width * sizeof(float);
        };
        for (const int width : widths) describe(width, GL_FLOAT);
        describe(4, GL_UNSIGNED_BYTE);
    }

    template <class Vertex>
    void draw(GLenum mode, const std::vector<Vertex>& vertices) const {
        if (vertices.empty()) return;
        glBindVertexArray(layout_.id());
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
        glBufferData(GL_ARRAY_BUFFER, vertices.size() * sizeof(Vertex), vertices.data(),
                     GL_STREAM_DRAW);
        glDrawArrays(mode, 0, static_cast<GLsizei>(vertices.size()));
    }

private:
    gl::VertexArray layout_ = gl::VertexArray::create();
    gl::Buffer buffer_ = gl::Buffer::create();
};

}  // namespace motes
