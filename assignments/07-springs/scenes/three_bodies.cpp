#include "three_bodies.hpp"

#include <fmt/core.h>

namespace motes::springs {
namespace {

/// Chenciner and Montgomery, Annals of Mathematics 152 (2000), with values computed by Simó.
/// The outer two recoil from the nudge, so the total momentum stays zero.
Particles figure_of_eight(double nudge, int middle_parts) {
    const Vec3 outer{0.97000436, -0.24308753, 0};
    Vec3 middle_velocity{-0.93240737, -0.86473146, 0};
    middle_velocity += nudge * normalize(middle_velocity);
    Particles particles;
    particles.add({outer, -middle_velocity / 2}, 1);
    particles.add({-outer, -middle_velocity / 2}, 1);
    for (int i = 0; i < middle_parts; ++i)
        particles.add({{0, 0, 0}, middle_velocity}, 1.0 / middle_parts);
    return particles;
}

}  // namespace

ThreeBodies::ThreeBodies(const Setup& setup)
    : Scene(setup),
      particles_(figure_of_eight(settings().nudge, settings().twins ? 2 : 1)),
      trails_(particles_, 125),  // a third of a lap
      first_energy_(energy()) {
    energy_errors_.add({0, 0});
}

void ThreeBodies::step(const Pointer& /*pointer*/) {
    const auto loads = [this](const std::vector<Vec3>& positions, const std::vector<Vec3>&) {
        return Loads{std::vector<Vec3>(positions.size()),
                     gravitation.interactions(code(), positions, particles_.masses())};
    };
    for (int i = 0; i < settings().substeps; ++i)
        particles_.step(code(), loads, dt() / settings().substeps);
    ++steps_;
    trails_.extend(particles_);
    energy_errors_.add({steps_ * dt(), 1e6 * (energy() - first_energy_)});
}

void ThreeBodies::draw(Picture& picture) const {
    picture.view = {.low = {-1.35, -0.8, 0}, .high = {1.35, 0.8, 0}};
    trails_.draw(picture, particles_, 0.11);
    picture.add(Readout{"energy", fmt::format("{:.6f} J", energy())});
    picture.add(Readout{"momentum", fmt::format("{:.6f} kg·m/s", length(particles_.momentum()))});
    picture.add(Plot{"Change in energy",
                     {"t (s)"},
                     {"millionths of a joule"},
                     {{.points = energy_errors_.items(), .colour = palette::purple}}});
}

}  // namespace motes::springs
