#include "framework/gl/target.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "framework/errors.hpp"

namespace motes::gl {

Target::Target(int width, int height) : width_(width), height_(height) {
    bind();
    const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw SetupError(fmt::format("OpenGL cannot draw a picture of {}x{} here", width, height));
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, width_, height_);
}

Image Target::read() const {
    bind();
    return read_pixels(width_, height_);
}

Image read_pixels(int width, int height) {
    const std::ptrdiff_t row = std::ptrdiff_t{4} * width;
    Image image{width, height, std::vector<std::uint8_t>(row * height)};
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL gives the bottom row first.
    for (int y = 0; y < height / 2; ++y) {
        const auto upper = image.pixels.begin() + y * row;
        std::swap_ranges(upper, upper + row, image.pixels.end() - (y + 1) * row);
    }
    return image;
}

}  // namespace motes::gl
