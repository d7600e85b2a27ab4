#include "framework/gl/records.hpp"

#include <algorithm>
#include <cstring>

namespace motes::gl {

BufferSet create_buffer_set(const Layout& layout) {
    const BufferSet set{create_object(Kind::buffer), create_object(Kind::vertex_array)};
    std::size_t record_bytes = 0;
    for (const Field& field : layout) record_bytes += field.floats * sizeof(float);
    glBindVertexArray(set.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, set.buffer);
    std::size_t start = 0;
    for (GLuint i = 0; i < layout.size(); start += layout[i++].floats * sizeof(float)) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, layout[i].floats, GL_FLOAT, GL_FALSE, record_bytes,
                              reinterpret_cast<const void*>(start));
    }
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    return set;
}

// These use the copying targets, so that they disturb no binding that a draw depends on.

void store_bytes(GLuint buffer, std::span<const std::byte> bytes) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, bytes.size(), bytes.data(), GL_DYNAMIC_COPY);
    glBindBuffer(GL_COPY_WRITE_BUFFER, 0);
}

std::size_t buffer_bytes(GLuint buffer) {
    if (glIsBuffer(buffer) == GL_FALSE) return 0;
    GLint64 size = 0;
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
    glBindBuffer(GL_COPY_READ_BUFFER, 0);
    return size;
}

void fetch_bytes(GLuint buffer, std::span<std::byte> bytes) {
    const std::size_t size = std::min(bytes.size(), buffer_bytes(buffer));
    if (size == 0) return;
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    if (const void* mapped = glMapBufferRange(GL_COPY_READ_BUFFER, 0, size, GL_MAP_READ_BIT)) {
        std::memcpy(bytes.data(), mapped, size);
        glUnmapBuffer(GL_COPY_READ_BUFFER);
    }
    glBindBuffer(GL_COPY_READ_BUFFER, 0);
}

}  // namespace motes::gl
