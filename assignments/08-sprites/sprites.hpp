// Assignment 8: drawing particles. Your code is GLSL, under starter_shaders/08-sprites, and each
// file has its contract at the top. This is the other side: what the checks and the demo send to
// your shaders, and how they draw.
#pragma once

#include <vector>

#include "framework/gl/records.hpp"
#include "framework/vec.hpp"

namespace motes::sprites {

/// One particle. A vertex shader reads the fields at locations 0 to 5.
struct Sprite {
    glm::vec3 position;
    float size = 1;
    glm::vec4 colour{1};  ///< Red, green, blue and opacity.
    float spin = 0;       ///< rad/s, anticlockwise.
    float age = 0;        ///< s
    float lifetime = 1;
};

/// With `writes_depth`, a sprite hides whatever is drawn behind it later, even where it is clear.
inline void draw_sprites(const std::vector<Sprite>& sprites, bool writes_depth) {
    const gl::OwnedSet buffers(gl::create_buffer_set({{3}, {1}, {4}, {1}, {1}, {1}}));
    gl::store_records(buffers.set().buffer, sprites);
    glBindVertexArray(buffers.set().vertex_array);

    glEnable(GL_PROGRAM_POINT_SIZE);  // without this, gl_PointSize is ignored
    glEnable(GL_DEPTH_TEST);
    glDepthMask(writes_depth ? GL_TRUE : GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(sprites.size()));

    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
}

/// The fragment shader that goes with your first two vertex shaders.
inline constexpr const char* plain_fragment = R"(#version 330 core
in vec4 tint;
out vec4 pixel;
void main() { pixel = tint; })";

/// Stands in for your last task until it is needed.
inline constexpr const char* no_fading = R"(#version 330 core
vec4 fade_with_age(vec4 colour, float age, float lifetime) { return colour; })";

}  // namespace motes::sprites
