// Draws Points.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "framework/draw/vertex_stream.hpp"

namespace motes {

class PointPainter {
public:
    PointPainter();

    /// A sprite's texture must be bound. `solid` points hide what is later drawn behind them.
    void draw(const Points& points, bool solid, const Viewport& viewport, const Style& style);

private:
    struct Vertex {
        Place seen;  ///< In the camera's frame.
        float pixels;
        float angle;
        PackedColour colour;
    };

    struct Speck {
        Place place;
        PackedColour colour;
    };

    /// Points of a pixel or less have no shape to draw, and come in millions.
    void draw_dust(const Points& points, const Viewport& viewport, const Style& style);
    void draw_shapes(const Points& points, bool solid, const Viewport& viewport,
                     const Style& style);
    /// Fills vertices_ with the points in view, and returns the greatest diameter in pixels.
    float gather(const Points& points, const Viewport& viewport, const Style& style);
    const gl::Program& program(const std::string& definitions);

    VertexStream stream_{3, 2};
    std::vector<Vertex> vertices_;
    std::map<std::string, gl::Program> programs_;
    VertexStream dust_stream_{3};
    std::vector<Speck> dust_;
    gl::Program dust_program_;
    float largest_point_ = 0;
};

}  // namespace motes
