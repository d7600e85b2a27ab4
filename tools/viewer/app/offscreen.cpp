#include "tools/viewer/app/offscreen.hpp"

namespace motes {

Renderer& Offscreen::renderer() {
    return renderer_ ? *renderer_ : renderer_.emplace();
}

void Offscreen::frame(double scale, bool light, const std::function<void(Ui&)>& draw) {
    const Vec2 size{target_.width(), target_.height()};
    if (!gui_ || !gui_->suits(scale, 1)) {
        gui_.emplace(nullptr, scale, 1);
        for (int pass = 0; pass < 3; ++pass) gui_->frame(size, light, nullptr, draw);
    }
    target_.bind();
    gui_->frame(size, light, &renderer(), draw);
}

Image Offscreen::photograph(double scale, bool light, const std::function<void(Ui&)>& draw) {
    frame(scale, light, draw);
    return screenshot(target_.width(), target_.height());
}

Image screenshot(int width, int height) {
    Image image = gl::read_pixels(width, height);
    for (std::size_t i = 3; i < image.pixels.size(); i += 4) image.pixels[i] = 255;
    return image;
}

}  // namespace motes
