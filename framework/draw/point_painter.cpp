#include "framework/draw/point_painter.hpp"

#include <algorithm>

#include "framework/gl/program.hpp"
#include "framework/parallel.hpp"

namespace motes {
namespace {

// Each variant is compiled apart, because a software renderer pays for both sides of a branch.
// Every float is written as one, since the site runs these shaders on WebGL, which converts no int.
constexpr const char* point_vertex_shader = R"(
layout(location = 0) in vec3 seen;
layout(location = 1) in vec2 size_and_angle;
layout(location = 2) in vec4 colour;
uniform mat4 projection;
uniform vec2 half_screen;
flat out vec4 tint;
flat out vec2 radius_and_reach;
flat out vec2 turn;
#ifdef QUADS
out vec2 corner;
flat out vec2 depth_and_bulge;
#endif

void main() {
    float radius = size_and_angle.x / 2.0, angle = size_and_angle.y;
    turn = vec2(cos(angle), sin(angle));
    float reach = radius * (abs(turn.x) + abs(turn.y)) + 0.5;
    radius_and_reach = vec2(radius, reach);
    tint = colour;
    gl_Position = projection * vec4(seen, 1);
#ifdef QUADS
    int index = gl_VertexID % 6;
    corner = 2.0 * vec2(index & 1, index > 1 && index < 5) - 1.0;
    depth_and_bulge = vec2(seen.z, radius * gl_Position.w / (projection[1][1] * half_screen.y));
    gl_Position.xy += corner * reach / half_screen * gl_Position.w;
#else
    gl_PointSize = 2.0 * reach;
#endif
})";

constexpr const char* point_fragment_shader = R"(
uniform sampler2D image;
uniform mat4 projection;
flat in vec4 tint;
flat in vec2 radius_and_reach;
flat in vec2 turn;
#ifdef QUADS
in vec2 corner;
flat in vec2 depth_and_bulge;
#endif
out vec4 colour;

void main() {
#ifndef QUADS
    vec2 corner = vec2(2.0 * gl_PointCoord.x - 1.0, 1.0 - 2.0 * gl_PointCoord.y);
#endif
    float radius = radius_and_reach.x;
    vec2 pixel = corner * radius_and_reach.y;
    colour = tint;
#if defined(SQUARE) || defined(SPRITE)
    pixel = pixel * mat2(turn.x, turn.y, -turn.y, turn.x);
    float cover = clamp(radius + 0.5 - max(abs(pixel.x), abs(pixel.y)), 0.0, 1.0);
#elif defined(PUFF)
    float cover = max(0.0, 1.0 - dot(corner, corner));
    cover *= cover;
#else
    float cover = clamp(radius + 0.5 - length(pixel), 0.0, 1.0);
#endif
#ifdef SPRITE
    colour *= texture(image, 0.5 + vec2(pixel.x, -pixel.y) / (2.0 * radius));
#endif
#ifdef BALL
    vec3 normal = vec3(pixel / radius, 0);
    normal.z = sqrt(max(0.0, 1.0 - dot(normal, normal)));
    float lamp = max(0.0, dot(normal, vec3(-0.42, 0.57, 0.7)));
    colour.rgb = colour.rgb * (0.34 + 0.6 * lamp + 0.14 * normal.z) + 0.25 * pow(lamp, 40.0);
#if defined(QUADS) && defined(SOLID)
    vec4 clip = projection * vec4(0, 0, depth_and_bulge.x + depth_and_bulge.y * normal.z, 1);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
#endif
#endif
#ifdef SOLID
    if (cover < 0.15) discard;
#endif
    colour.a *= cover;
})";

constexpr const char* dust_vertex_shader = R"(#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
uniform mat4 camera;
flat out vec4 tint;
void main() {
    gl_Position = camera * vec4(position, 1);
    gl_PointSize = 1.0;
    tint = colour;
})";

constexpr const char* dust_fragment_shader = R"(#version 330 core
flat in vec4 tint;
out vec4 colour;
void main() { colour = tint; })";

constexpr std::array shape_names{"DISC", "SQUARE", "BALL", "PUFF", "SPRITE"};
constexpr std::size_t few_points = 1000;
constexpr std::size_t most_sorted_points = 30000;

}  // namespace

PointPainter::PointPainter() {
    std::array<float, 2> range{};
    glGetFloatv(GL_POINT_SIZE_RANGE, range.data());
    largest_point_ = range[1];
}

float PointPainter::gather(const Points& points, const Viewport& viewport, const Style& style) {
    const bool in_world = points.unit == Points::Unit::world;
    const bool can_turn =
        points.shape == Points::Shape::square || points.shape == Points::Shape::sprite;
    const auto ratio = static_cast<float>(viewport.pixel_ratio);
    const float unit = in_world ? viewport.projection[1][1] * viewport.height / 2 : ratio;
    const float halo = style.ghost && points.places.size() <= few_points ? 6 * ratio : 0;
    const Colour shared_colour = style.colour_of(points, points.colours.size());
    float largest = 0;
    vertices_.clear();
    for (std::size_t i = 0; i < points.places.size(); ++i) {
        const Place seen = viewport.view * glm::vec4(points.places[i], 1);
        if (!is_finite(seen) || (style.three_dimensional && seen.z >= 0)) continue;
        float pixels = unit * (i < points.sizes.size() ? points.sizes[i] : points.size);
        if (in_world && style.three_dimensional) pixels /= -seen.z;
        if (!std::isfinite(pixels) || pixels <= 0) continue;
        Colour colour = i < points.colours.size() ? style.colour_of(points, i) : shared_colour;
        if (pixels < 1) colour.alpha *= pixels;
        pixels = std::max(pixels, 1.F) + halo;
        largest = std::max(largest, pixels);
        const float angle = can_turn && i < points.angles.size() ? points.angles[i] : 0;
        vertices_.push_back({seen, pixels, angle, packed(colour)});
    }
    return largest;
}

const gl::Program& PointPainter::program(const std::string& definitions) {
    gl::Program& program = programs_[definitions];
    if (program.id() == 0) {
        const std::string head = "#version 330 core\n" + definitions;
        program = gl::make_program({"points.vert", head + point_vertex_shader},
                                   {"points.frag", head + point_fragment_shader});
    }
    return program;
}

void PointPainter::draw(const Points& points, bool solid, const Viewport& viewport,
                        const Style& style) {
    const bool glows = points.glows && !style.light;
    glBlendFunc(GL_SRC_ALPHA, glows ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    const bool is_dust = points.places.size() > most_sorted_points && !points.sprite &&
                         points.unit == Points::Unit::pixels && points.sizes.empty() &&
                         points.size * viewport.pixel_ratio <= 1;
    is_dust ? draw_dust(points, viewport, style) : draw_shapes(points, solid, viewport, style);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void PointPainter::draw_dust(const Points& points, const Viewport& viewport, const Style& style) {
    if (dust_program_.id() == 0)
        dust_program_ = gl::make_program({"dust.vert", dust_vertex_shader},
                                         {"dust.frag", dust_fragment_shader});
    const double cover = points.size * viewport.pixel_ratio;
    dust_.resize(points.places.size());
    parallel_for(dust_.size(), [&](std::size_t i) {
        dust_[i] = {points.places[i], packed(style.colour_of(points, i).faded(cover))};
    });
    glUseProgram(dust_program_.id());
    gl::set_uniform(dust_program_, "camera", viewport.projection * viewport.view);
    glDisable(GL_PROGRAM_POINT_SIZE);
    dust_stream_.draw(GL_POINTS, dust_);
}

void PointPainter::draw_shapes(const Points& points, bool solid, const Viewport& viewport,
                               const Style& style) {
    const float largest = gather(points, viewport, style);
    const bool glows = points.glows && !style.light;
    const bool order_shows =
        solid || !points.colours.empty() || points.sprite || points.shape == Points::Shape::ball;
    if (style.three_dimensional && order_shows && !glows &&
        vertices_.size() <= most_sorted_points) {
        std::sort(vertices_.begin(), vertices_.end(),
                  [](const Vertex& a, const Vertex& b) { return a.seen.z < b.seen.z; });
    }

    // GL_POINTS is cheapest, but limited in size, and a point vanishes once its centre is outside.
    const bool quads = vertices_.size() <= few_points || 1.5F * largest + 1 > largest_point_;
    if (quads) {
        const std::size_t count = vertices_.size();
        vertices_.resize(6 * count);
        for (std::size_t i = 6 * count; i-- > 0;) vertices_[i] = vertices_[i / 6];
    }

    const bool lacks_sprite = points.shape == Points::Shape::sprite && !points.sprite;
    const auto shape = static_cast<int>(lacks_sprite ? Points::Shape::square : points.shape);
    const gl::Program& chosen =
        program(std::string("#define ") + shape_names.at(shape) + (quads ? "\n#define QUADS" : "") +
                (solid ? "\n#define SOLID" : ""));
    glUseProgram(chosen.id());
    gl::set_uniform(chosen, "projection", viewport.projection);
    gl::set_uniform(chosen, "half_screen", glm::vec2(viewport.width, viewport.height) / 2.F);
    glEnable(GL_PROGRAM_POINT_SIZE);
    stream_.draw(quads ? GL_TRIANGLES : GL_POINTS, vertices_);
}

}  // namespace motes
