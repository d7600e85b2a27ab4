// Somewhere to draw other than a window.
#pragma once

#include "framework/colour.hpp"
#include "framework/gl/handles.hpp"

namespace motes::gl {

/// A framebuffer with 8-bit colour and a depth buffer.
class Target {
public:
    /// Leaves it bound. Throws SetupError if the driver cannot make one of this size.
    Target(int width, int height);

    /// Directs drawing here, with a viewport that covers it.
    void bind() const;
    /// Binds it and returns what has been drawn.
    Image read() const;

    int width() const { return width_; }
    int height() const { return height_; }

private:
    int width_;
    int height_;
    Framebuffer framebuffer_ = Framebuffer::create();
    Renderbuffer colour_ = Renderbuffer::create();
    Renderbuffer depth_ = Renderbuffer::create();
};

/// The pixels of the bound framebuffer, which may be a window's.
Image read_pixels(int width, int height);

}  // namespace motes::gl
