// Draws the geometry of a Picture. Its text is for the host to draw.
#pragma once

#include <memory>
#include <vector>

#include "framework/draw/point_painter.hpp"
#include "framework/draw/strokes.hpp"
#include "framework/gl/program.hpp"

namespace motes {

/// A rectangle of the bound framebuffer, from its bottom left corner.
struct PixelArea {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Confines drawing to `area`, and undoes any state that a scene's own calls may have left.
void begin_area(const PixelArea& area);
/// The same, and fills it.
void clear_area(const PixelArea& area, Colour background);

class Renderer {
public:
    /// Needs a current context.
    Renderer();

    /// Draws into the area that was last cleared. The results in `ghost`, if there is one, lie
    /// faintly beneath the picture's own.
    void draw(const Picture& picture, const Picture* ghost, const Lines& grid,
              const Viewport& viewport, bool light);

private:
    struct Uploaded {
        std::shared_ptr<const Image> image;
        gl::Texture texture;
    };

    void draw_item(const Backdrop& backdrop, const Style& style);
    void draw_item(const Surface& surface, const Style& style);
    void draw_item(const Lines& lines, const Style& style);
    void draw_item(const Points& points, const Style& style);
    void draw_floor(const Picture& picture, bool light);
    /// With the texture that is bound.
    void draw_image(Vec3 bottom_left, Vec3 across, Vec3 up);
    void draw_vertices(double dash_period);
    void bind(const std::shared_ptr<const Image>& image, bool mipmaps);

    Viewport viewport_;
    gl::Program stroke_program_;
    gl::Program backdrop_program_;
    VertexStream stream_{4, 3};
    std::vector<StrokeVertex> vertices_;
    PointPainter point_painter_;
    std::vector<Uploaded> uploaded_;
};

}  // namespace motes
