#include "orbits.hpp"

#include <array>

namespace motes::springs {

Vec3 Gravitation::between(const Tasks& code, Vec3 first, double first_mass, Vec3 second,
                          double second_mass) const {
    // Lifting one of them out of the plane is the same as adding softening² to the distance².
    const Vec3 force = code.pair_gravitation(first, first_mass, second + Vec3{0, 0, softening},
                                             second_mass, big_g);
    return {force.x, force.y, 0};
}

std::vector<Interaction> Gravitation::interactions(const Tasks& code,
                                                   const std::vector<Vec3>& positions,
                                                   const std::vector<double>& masses) const {
    std::vector<Interaction> pairs;
    const int count = static_cast<int>(masses.size());
    for (int i = 0; i < count; ++i) {
        for (int j = i + 1; j < count; ++j)
            pairs.push_back(
                {i, j, between(code, positions[i], masses[i], positions[j], masses[j])});
    }
    return pairs;
}

double Gravitation::energy(const Particles& particles) const {
    double energy = 0;
    for (int i = 0; i < particles.count(); ++i) {
        for (int j = 0; j < i; ++j) {
            const double gap = distance(particles.positions()[i], particles.positions()[j]);
            const double softened = hypot(gap, softening);
            if (softened > 0) energy -= particles.masses()[i] * particles.masses()[j] / softened;
        }
    }
    return big_g * energy;
}

Trails::Trails(const Particles& particles, std::size_t length)
    : trails_(particles.count(), History<Place>(length)) {
    extend(particles);
}

void Trails::extend(const Particles& particles) {
    for (int i = 0; i < particles.count(); ++i) trails_[i].add(place(particles.positions()[i]));
}

void Trails::draw(Picture& picture, const Particles& particles, double size) const {
    constexpr std::array colours{palette::orange, palette::sky,       palette::green,
                                 palette::purple, palette::vermilion, palette::blue};
    Points balls{.places = places(particles.positions()),
                 .unit = Points::Unit::world,
                 .shape = Points::Shape::ball};
    for (int i = 0; i < particles.count(); ++i) {
        const Colour colour = colours[i % colours.size()];
        balls.colours.push_back(colour);
        balls.sizes.push_back(static_cast<float>(size * cbrt(particles.masses()[i])));
        Lines trail{.places = trails_[i].items(), .width = 3};
        for (std::size_t age = 1; age <= trail.places.size(); ++age)
            trail.colours.push_back(colour.faded(0.9 * age / trail.places.size()));
        picture.add(std::move(trail));
    }
    picture.add(std::move(balls));
}

Row conserved_row(double t, double energy, const Particles& particles) {
    return {{"t", t},
            {"energy", energy},
            {"momentum", length(particles.momentum())},
            {"x", particles.positions()[0].x},
            {"y", particles.positions()[0].y}};
}

}  // namespace motes::springs
