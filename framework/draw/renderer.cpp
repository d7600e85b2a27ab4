#include "framework/draw/renderer.hpp"

#include <algorithm>

#include "framework/draw/floor.hpp"
#include "framework/draw/shading.hpp"
#include "framework/gl/texture.hpp"

namespace motes {
namespace {

constexpr const char* stroke_vertex_shader = R"(#version 330 core
layout(location = 0) in vec4 clip;
layout(location = 1) in vec3 corner_edge;
layout(location = 2) in vec4 corner_tint;
out vec3 edge;
out vec4 tint;
void main() {
    gl_Position = clip;
    edge = corner_edge;
    tint = corner_tint;
})";

constexpr const char* stroke_fragment_shader = R"(#version 330 core
uniform float dash_period;
in vec3 edge;
in vec4 tint;
out vec4 colour;
void main() {
    float cover = clamp(edge.y + 0.5 - abs(edge.x), 0.0, 1.0);
    float from_gap = abs(fract(edge.z / max(dash_period, 1.0) + 0.7) - 0.5) * dash_period;
    float dash = dash_period > 0.0 ? clamp(from_gap - 0.2 * dash_period + 0.5, 0.0, 1.0) : 1.0;
    colour = vec4(tint.rgb, tint.a * cover * dash);
})";

constexpr const char* backdrop_fragment_shader = R"(#version 330 core
uniform sampler2D image;
in vec3 edge;
out vec4 colour;
void main() { colour = texture(image, edge.xy); })";

template <class Item>
bool is_opaque(const Item& item) {
    const auto opaque = [](Colour colour) { return colour.alpha > 0.95F; };
    return item.colours.empty() ? opaque(item.colour)
                                : std::all_of(item.colours.begin(), item.colours.end(), opaque);
}

bool is_solid(const Surface& surface) {
    return is_opaque(surface);
}

bool is_solid(const Points& points) {
    return !points.glows && points.shape != Points::Shape::puff &&
           points.shape != Points::Shape::sprite && is_opaque(points);
}

/// The ghosts go just beneath the first of the picture's own results, and so above the scenery
/// that the scene put behind those.
template <class Item, class Draw>
void for_each_layer(const std::vector<Item>& own, const std::vector<Item>& ghosts, Style style,
                    const Draw& draw) {
    auto item = own.begin();
    for (; item != own.end() && item->role == Role::scenery; ++item) draw(*item, style);
    for (const Item& ghost : ghosts) {
        if (ghost.role == Role::result) draw(ghost, {style.three_dimensional, style.light, true});
    }
    for (; item != own.end(); ++item) draw(*item, style);
}

}  // namespace

void begin_area(const PixelArea& area) {
    glViewport(area.x, area.y, area.width, area.height);
    glScissor(area.x, area.y, area.width, area.height);
    glEnable(GL_SCISSOR_TEST);
    for (const GLenum feature :
         {GL_RASTERIZER_DISCARD, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_BLEND}) {
        glDisable(feature);
    }
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    glActiveTexture(GL_TEXTURE0);
}

void clear_area(const PixelArea& area, Colour background) {
    begin_area(area);
    glClearColor(background.red, background.green, background.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

Renderer::Renderer()
    : stroke_program_(gl::make_program({"stroke.vert", stroke_vertex_shader},
                                       {"stroke.frag", stroke_fragment_shader})),
      backdrop_program_(gl::make_program({"stroke.vert", stroke_vertex_shader},
                                         {"backdrop.frag", backdrop_fragment_shader})) {}

void Renderer::draw(const Picture& picture, const Picture* ghost, const Lines& grid,
                    const Viewport& viewport, bool light) {
    viewport_ = viewport;
    const Style style{picture.view.three_dimensional, light};
    const Picture nothing;
    const Picture& ghosts = ghost != nullptr ? *ghost : nothing;
    const auto any = [this](const auto& item, const Style& with) { draw_item(item, with); };
    const auto only = [this](bool solid) {
        return [this, solid](const auto& item, const Style& with) {
            if (is_solid(item) == solid) draw_item(item, with);
        };
    };

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (const Backdrop& backdrop : picture.backdrops) draw_item(backdrop, style);
    if (style.three_dimensional) {
        if (picture.view.grid) draw_floor(picture, light);
        // What can be seen through comes after what cannot.
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        for_each_layer(picture.surfaces, ghosts.surfaces, style, only(true));
        draw_item(grid, style);
        for_each_layer(picture.points, ghosts.points, style, only(true));
        for_each_layer(picture.lines, ghosts.lines, style, any);
        for_each_layer(picture.surfaces, ghosts.surfaces, style, only(false));
        for_each_layer(picture.points, ghosts.points, style, only(false));
    } else {
        draw_item(grid, style);
        for_each_layer(picture.surfaces, ghosts.surfaces, style, any);
        for_each_layer(picture.lines, ghosts.lines, style, any);
        for_each_layer(picture.points, ghosts.points, style, any);
    }
    std::erase_if(uploaded_, [](const Uploaded& old) { return old.image.use_count() == 1; });
}

void Renderer::bind(const std::shared_ptr<const Image>& image, bool mipmaps) {
    for (const Uploaded& known : uploaded_) {
        if (known.image == image) return glBindTexture(GL_TEXTURE_2D, known.texture.id());
    }
    // A timeline can keep hundreds of images alive, which the GPU need not hold.
    if (uploaded_.size() >= 16) uploaded_.erase(uploaded_.begin());
    uploaded_.push_back(
        {image, gl::make_texture(*image, mipmaps ? gl::Filter::mipmaps : gl::Filter::linear)});
}

void Renderer::draw_vertices(double dash_period) {
    glUseProgram(stroke_program_.id());
    gl::set_uniform(stroke_program_, "dash_period", static_cast<float>(dash_period));
    stream_.draw(GL_TRIANGLES, vertices_);
    vertices_.clear();
}

void Renderer::draw_image(Vec3 bottom_left, Vec3 across, Vec3 up) {
    for (const Vec2& corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const glm::vec4 position(bottom_left + corner.x * across + corner.y * up, 1);
        vertices_.push_back(
            {viewport_.projection * viewport_.view * position, {corner.x, 1 - corner.y, 0}});
    }
    glUseProgram(backdrop_program_.id());
    stream_.draw(GL_TRIANGLE_STRIP, vertices_);
    vertices_.clear();
}

void Renderer::draw_floor(const Picture& picture, bool light) {
    const gl::Texture texture = gl::make_texture(paint_floor(picture, light), gl::Filter::linear);
    const double radius = floor_radius(picture.view);
    const Vec3 middle = (picture.view.low + picture.view.high) / 2;
    draw_image({middle.x - radius, picture.view.low.y, middle.z + radius}, {2 * radius, 0, 0},
               {0, 0, -2 * radius});
}

void Renderer::draw_item(const Backdrop& backdrop, const Style& /*style*/) {
    if (!backdrop.image) return;
    bind(backdrop.image, backdrop.image->width > 2 * viewport_.width);
    const Vec2 size = backdrop.high - backdrop.low;
    draw_image({backdrop.low, 0}, {size.x, 0, 0}, {0, size.y, 0});
}

void Renderer::draw_item(const Surface& surface, const Style& style) {
    const bool solid = !style.ghost && is_solid(surface);
    const Lines outline = add_surface(vertices_, surface, viewport_, style);
    glDepthMask(solid);
    // Pushed back a little, so that lines which lie on it show.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 16);
    draw_vertices(0);
    glDisable(GL_POLYGON_OFFSET_FILL);
    if (solid) draw_item(outline, {});
}

void Renderer::draw_item(const Lines& lines, const Style& style) {
    add_strokes(vertices_, lines, viewport_, style);
    glDepthMask(GL_FALSE);
    const bool dashed = lines.dashed && !style.ghost;
    draw_vertices(dashed ? (8 + 2.5 * lines.width) * viewport_.pixel_ratio : 0);
}

void Renderer::draw_item(const Points& points, const Style& style) {
    if (points.sprite) bind(points.sprite, true);
    const bool solid = style.three_dimensional && !style.ghost && is_solid(points);
    glDepthMask(solid);
    point_painter_.draw(points, solid, viewport_, style);
}

}  // namespace motes
