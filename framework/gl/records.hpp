// Buffers of records made of floats, for any layout.
#pragma once

#include <span>
#include <vector>

#include "framework/gl/buffer_pair.hpp"
#include "framework/gl/handles.hpp"

namespace motes::gl {

struct Field {
    int floats = 1;
    const char* output = nullptr;  ///< The shader output that is captured into it, if any.
};

/// A record's fields in order, with no gaps. A shader reads field i at attribute location i.
using Layout = std::vector<Field>;

/// An empty buffer, with a vertex array that reads it. Give the result to an OwnedSet.
BufferSet create_buffer_set(const Layout& layout);

class OwnedSet {
public:
    OwnedSet() = default;
    explicit OwnedSet(BufferSet set) : buffer_(set.buffer), vertex_array_(set.vertex_array) {}

    BufferSet set() const { return {buffer_.id(), vertex_array_.id()}; }

private:
    Buffer buffer_;
    VertexArray vertex_array_;
};

void store_bytes(GLuint buffer, std::span<const std::byte> bytes);

/// Replaces the contents of `buffer`, and its size.
template <class Record>
void store_records(GLuint buffer, const std::vector<Record>& records) {
    store_bytes(buffer, std::as_bytes(std::span(records)));
}

/// 0 for what is not a buffer.
std::size_t buffer_bytes(GLuint buffer);

/// Copies the start of `buffer` into as much of `bytes` as it can fill.
void fetch_bytes(GLuint buffer, std::span<std::byte> bytes);

template <class Record>
std::vector<Record> fetch_records(GLuint buffer, int count) {
    std::vector<Record> records(count);
    fetch_bytes(buffer, std::as_writable_bytes(std::span(records)));
    return records;
}

}  // namespace motes::gl
