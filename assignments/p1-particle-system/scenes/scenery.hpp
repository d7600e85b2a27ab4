// Drawing the obstacles of a World.
#pragma once

#include "framework/scene.hpp"
#include "particle_system.hpp"

namespace motes::particle_system {

using Outline = std::vector<Vec3>;

inline Outline rim_of(const Disc& disc) {
    constexpr int corners = 48;
    const Vec3 aside = abs(disc.normal.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
    const Vec3 first = normalize(cross(disc.normal, aside));
    const Vec3 second = cross(disc.normal, first);
    Outline rim;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * pi * i / corners;
        rim.push_back(disc.centre + disc.radius * (cos(angle) * first + sin(angle) * second));
    }
    return rim;
}

/// The part of a convex outline that is not inside the solid behind `plane`.
inline Outline in_front_of(const Plane& plane, const Outline& outline) {
    const auto height = [&](Vec3 point) { return dot(point - plane.point, plane.normal) + 1e-6; };
    Outline kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3& from = outline[i];
        const Vec3& to = outline[(i + 1) % outline.size()];
        if (height(from) >= 0) kept.push_back(from);
        if ((height(from) >= 0) != (height(to) >= 0))
            kept.push_back(mix(from, to, height(from) / (height(from) - height(to))));
    }
    return kept;
}

/// Planes are cut off at the edges of the view, and left open so that none hides the particles.
inline void draw_obstacles(Picture& picture, const World& world, Colour solid) {
    std::vector<Plane> bounds = world.planes;
    for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}})
        bounds.insert(bounds.end(), {{picture.view.low, axis}, {picture.view.high, -axis}});
    const auto draw = [&](const Disc& disc, bool is_filled) {
        Outline outline = rim_of(disc);
        for (const Plane& bound : bounds) outline = in_front_of(bound, outline);
        if (outline.empty()) return;
        Surface face{.places = places(outline), .colour = solid, .role = Role::scenery};
        for (unsigned i = 2; i < outline.size(); ++i)
            face.triangles.insert(face.triangles.end(), {0, i - 1, i});
        if (is_filled) picture.add(face);
        outline.push_back(outline.front());
        picture.add(Lines{places(outline), palette::grey, 1.5, {}, false, {}, "", Role::scenery});
    };
    for (const Plane& plane : world.planes) draw({plane.point, plane.normal, 1000}, false);
    for (const Disc& disc : world.discs) draw(disc, true);
    for (const Sphere& sphere : world.spheres) {
        picture.add(Points{.places = {place(sphere.centre)},
                           .colour = solid,
                           .size = 2 * sphere.radius,
                           .unit = Points::Unit::world,
                           .shape = Points::Shape::ball,
                           .role = Role::scenery});
    }
}

/// A simulator keeps its forces to itself, so all but the weight are found from what it does.
inline std::optional<FreeBody> free_body_in(const State& state, const World& world,
                                            std::size_t index) {
    if (index >= state.particles.size()) return std::nullopt;
    const Particle& one = state.particles[index];
    return FreeBody{one.position,
                    one.velocity,
                    one.mass,
                    {{"weight", one.mass * world.gravity}},
                    "air and contact"};
}

}  // namespace motes::particle_system
