#include "rope.hpp"

#include <fmt/core.h>

namespace motes::springs {
namespace {

constexpr double rope_length = 1.8;
constexpr double bead_mass = 0.02;
constexpr double end_mass = 0.1;
constexpr double air_rate = 0.6;  // the share of its velocity that air takes each second

Vec3 script(double phase) {
    return {1.1 * sin(phase), 0.3 * sin(2 * phase), 0};
}

}  // namespace

Rope::Rope(const Setup& setup) : Scene(setup) {
    const int links = settings().links;
    particles_.add(carrier(0), bead_mass);
    for (int i = 1; i <= links; ++i) {
        const double depth = settings().unrolled * rope_length * i / links;
        particles_.add({{0, -depth, 0}}, i < links ? bead_mass : end_mass);
        links_.push_back({{i - 1, i, rope_length / links}});
    }
}

Body Rope::carrier(double t) const {
    const Path path = [pace = settings().pace](double time) { return script(pace * time); };
    return code().scripted_body(path, t, settings().h);
}

Loads Rope::loads(const std::vector<Vec3>& positions, const std::vector<Vec3>& velocities) const {
    Loads loads{{}, std::vector<Interaction>(links_.size())};
    for (int i = 0; i < particles_.count(); ++i) {
        loads.outside.push_back(particles_.masses()[i] *
                                (Vec3{0, -9.8, 0} - air_rate * velocities[i]));
    }
    if (const std::optional<int> held = grip_.index())
        loads.outside[*held] += grip_.pull(code(), positions[*held], 60) - 2 * velocities[*held];
    code().spring_forces(links_, positions, velocities, settings().k, settings().damping,
                         loads.interactions);
    return loads;
}

void Rope::step(const Pointer& pointer) {
    grip_.follow(pointer, particles_.positions());
    const double substep = dt() / settings().substeps;
    for (int i = 1; i <= settings().substeps; ++i) {
        particles_.step(code(), std::bind_front(&Rope::loads, this), substep,
                        {{0, carrier(steps_ * dt() + i * substep)}});
    }
    ++steps_;
    trail_.add(place(particles_.positions().back()));
}

void Rope::draw(Picture& picture) const {
    picture.view = {.low = {-2.2, -2.5, 0}, .high = {2.2, 0.7, 0}};
    Lines track{.colour = palette::grey, .dashed = true, .name = "script", .role = Role::scenery};
    for (int i = 0; i <= 120; ++i) track.places.push_back(place(script(2 * pi * i / 120)));
    picture.add(std::move(track));
    picture.add(Lines{.places = trail_.items(), .colour = palette::sky.faded(0.45)});

    const std::vector<Place> beads = places(particles_.positions());
    const Vec3 velocity = particles_.velocities().front();
    picture.add(Lines{.places = beads, .colour = palette::orange, .width = 4});
    picture.add(Lines{.places = {beads.front(), beads.front() + place(0.5 * velocity)},
                      .colour = palette::green,
                      .width = 3,
                      .joining = Lines::Joining::arrows,
                      .name = "scripted velocity"});
    const auto balls = [&](std::vector<Place> centres, Colour colour, double size) {
        picture.add(
            Points{std::move(centres), colour, size, Points::Unit::world, Points::Shape::ball});
    };
    balls(beads, palette::orange, 0.05);
    balls({beads.front()}, palette::green, 0.14);
    balls({beads.back()}, palette::sky, 0.16);
    grip_.draw(picture, particles_.positions());

    // A chain's fastest vibration has each bead moving against both its neighbours.
    const double omega = 2 * sqrt(settings().k / bead_mass);
    picture.add(Readout{"scripted speed", fmt::format("{:.3f} m/s", length(velocity))});
    picture.add(
        Readout{"fastest ω × substep", fmt::format("{:.2f}", omega * dt() / settings().substeps)});
}

Row Rope::row() const {
    return {{"t", steps_ * dt()},
            {"scripted_vx", particles_.velocities().front().x},
            {"scripted_vy", particles_.velocities().front().y},
            {"end_x", particles_.positions().back().x},
            {"end_y", particles_.positions().back().y},
            {"kinetic_energy", particles_.kinetic_energy()}};
}

}  // namespace motes::springs
