#include "framework/gl/texture.hpp"

#include <stdexcept>

namespace motes::gl {

Texture make_texture(const Image& image, Filter filter) {
    if (image.pixels.size() != std::size_t{4} * image.width * image.height) {
        throw std::invalid_argument("an image must have four bytes for each pixel");
    }
    Texture texture = Texture::create();
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
    const GLint enlarging = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
    const GLint shrinking = filter == Filter::mipmaps ? GL_LINEAR_MIPMAP_LINEAR : enlarging;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (filter == Filter::mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

}  // namespace motes::gl
