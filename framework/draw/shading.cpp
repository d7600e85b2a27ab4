#include "framework/draw/shading.hpp"

#include <algorithm>

namespace motes {
namespace {

using Corners = std::array<unsigned, 3>;

constexpr std::size_t most_outlined_triangles = 30000;

std::vector<Corners> sound_triangles(const Surface& surface) {
    const auto sound = [&surface](unsigned corner) {
        return corner < surface.places.size() && is_finite(surface.places[corner]);
    };
    std::vector<Corners> triangles;
    for (std::size_t i = 0; i + 2 < surface.triangles.size(); i += 3) {
        const Corners corners{surface.triangles[i], surface.triangles[i + 1],
                              surface.triangles[i + 2]};
        if (std::all_of(corners.begin(), corners.end(), sound)) triangles.push_back(corners);
    }
    return triangles;
}

std::vector<Place> corner_normals(const Surface& surface, const std::vector<Corners>& triangles) {
    std::vector<Place> normals(surface.places.size());
    for (const Corners& corners : triangles) {
        const Place first = surface.places[corners[0]];
        const Place normal =
            cross(surface.places[corners[1]] - first, surface.places[corners[2]] - first);
        // Neighbours may be wound either way, and must not cancel.
        for (const unsigned corner : corners) {
            normals[corner] += dot(normals[corner], normal) < 0 ? -normal : normal;
        }
    }
    return normals;
}

/// A lamp above the viewer's left shoulder, and a weaker one at the eye. Both sides are lit alike.
Colour lit(Colour colour, Place seen_normal) {
    const float size = length(seen_normal);
    if (!std::isnormal(size)) return colour;
    const Place normal = seen_normal / size;
    const float lamp = abs(dot(normal, Place{-0.48F, 0.72F, 0.5F}));
    return blend({0, 0, 0, colour.alpha}, colour, 0.32 + 0.58 * lamp + 0.26 * abs(normal.z));
}

/// With every triangle turned anticlockwise on the screen, an inner edge is walked once each way.
std::vector<unsigned> outline_edges(const std::vector<Corners>& triangles,
                                    const std::vector<StrokeVertex>& vertices) {
    std::vector<std::uint64_t> edges;  // lesser corner, greater corner, direction
    for (const Corners& corners : triangles) {
        const auto seen = [&](int i) {
            const glm::vec4 clip = vertices[corners.at(i)].clip;
            return Place{clip.x, clip.y, clip.w};
        };
        const bool clockwise = dot(seen(0), cross(seen(1), seen(2))) < 0;
        for (int i = 0; i < 3; ++i) {
            const std::uint64_t from = corners.at(i);
            const std::uint64_t to = corners.at((i + 1) % 3);
            edges.push_back(std::min(from, to) << 33U | std::max(from, to) << 1U |
                            static_cast<unsigned>((from < to) == clockwise));
        }
    }
    std::sort(edges.begin(), edges.end());
    std::vector<unsigned> outline;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const bool shared = i + 1 < edges.size() && edges[i] >> 1U == edges[i + 1] >> 1U;
        if (!shared || edges[i] == edges[i + 1]) {
            outline.push_back(static_cast<unsigned>(edges[i] >> 33U));
            outline.push_back(static_cast<unsigned>(edges[i] >> 1U));
        }
        if (shared) ++i;
    }
    return outline;
}

}  // namespace

Lines add_surface(std::vector<StrokeVertex>& out, const Surface& surface, const Viewport& viewport,
                  const Style& style) {
    const std::vector<Corners> triangles = sound_triangles(surface);
    const std::vector<Place> normals = corner_normals(surface, triangles);
    const glm::mat4 to_clip = viewport.projection * viewport.view;
    const glm::mat3 to_seen(viewport.view);
    std::vector<Colour> colours;
    std::vector<StrokeVertex> vertices;
    for (std::size_t i = 0; i < surface.places.size(); ++i) {
        const Colour colour = Style{.ghost = style.ghost}.colour_of(surface, i);
        colours.push_back(style.three_dimensional ? lit(colour, to_seen * normals[i]) : colour);
        vertices.push_back(
            {to_clip * glm::vec4(surface.places[i], 1), {0, 1, 0}, packed(colours.back())});
    }
    for (const Corners& corners : triangles) {
        for (const unsigned corner : corners) out.push_back(vertices[corner]);
    }

    Lines outline{.width = 1 / viewport.pixel_ratio, .joining = Lines::Joining::pairs};
    if (triangles.size() > most_outlined_triangles) return outline;
    for (const unsigned corner : outline_edges(triangles, vertices)) {
        outline.places.push_back(surface.places[corner]);
        outline.colours.push_back(colours[corner]);
    }
    return outline;
}

}  // namespace motes
