#include "shapes.hpp"

namespace motes::cloth {
namespace {

constexpr double largest_drawn_radius = 10;

Surface globe(Vec3 centre, double radius) {
    constexpr unsigned rings = 20;
    constexpr unsigned sectors = 32;
    Surface surface{.colour = palette::blue};
    for (unsigned ring = 0; ring <= rings; ++ring) {
        for (unsigned sector = 0; sector < sectors; ++sector) {
            const double down = pi * ring / rings;
            const double round = 2 * pi * sector / sectors;
            const Vec3 outward{sin(down) * cos(round), cos(down), sin(down) * sin(round)};
            surface.places.push_back(place(centre + radius * outward));
            if (ring == 0) continue;
            const unsigned here = ring * sectors + sector;
            const unsigned next = ring * sectors + (sector + 1) % sectors;
            surface.triangles.insert(surface.triangles.end(), {here, next, next - sectors, here,
                                                               next - sectors, here - sectors});
        }
    }
    return surface;
}

}  // namespace

Surface fabric(const Trial& trial, const Dye& dye) {
    const unsigned size = trial.size;
    const unsigned count = size * size;
    // Whether each particle is still joined to the next in its row, and in its column.
    std::vector<bool> across(count);
    std::vector<bool> down(count);
    for (const Spring& spring : trial.cloth.springs) {
        const unsigned first = spring.first;
        if (first >= count) continue;
        if (spring.second == spring.first + 1) across[first] = true;
        if (spring.second == spring.first + trial.size) down[first] = true;
    }

    Surface surface;
    for (unsigned i = 0; i < count; ++i) {
        const unsigned row = i / size;
        surface.places.push_back(place(trial.cloth.particles[i].position));
        surface.colours.push_back(dye(Vec2(i % size, row) / (size - 1)));
        if (i % size + 1 == size || row + 1 == size) continue;
        if (across[i] && down[i])
            surface.triangles.insert(surface.triangles.end(), {i, i + 1, i + size});
        if (across[i + size] && down[i + 1])
            surface.triangles.insert(surface.triangles.end(), {i + 1, i + size + 1, i + size});
    }
    return surface;
}

Lines spring_lines(const Cloth& cloth, std::size_t first, std::size_t last, Colour colour) {
    Lines lines{.colour = colour, .joining = Lines::Joining::pairs};
    for (std::size_t i = first; i < last; ++i) {
        for (const int end : {cloth.springs[i].first, cloth.springs[i].second})
            lines.places.push_back(place(cloth.particles[end].position));
    }
    return lines;
}

Points beads(const Cloth& cloth, bool pinned, double size) {
    Points points{.colour = pinned ? palette::sky : palette::orange,
                  .size = size,
                  .unit = Points::Unit::world,
                  .shape = Points::Shape::ball};
    for (const Particle& particle : cloth.particles)
        if (particle.pinned == pinned) points.places.push_back(place(particle.position));
    return points;
}

void draw_balls(Picture& picture, const std::vector<Ball>& balls) {
    // A little small, as the flat faces between particles on a ball lie inside it.
    for (const Ball& ball : balls)
        if (ball.radius < largest_drawn_radius) picture.add(globe(ball.centre, 0.94 * ball.radius));
}

}  // namespace motes::cloth
