// Three equal masses that chase one another round a figure of eight.
#pragma once

#include "orbits.hpp"

namespace motes::springs {

struct ThreeBodiesSettings : Parameters {
    int substeps = count("substeps", 4, {1, 16, 1, 1000}, "Verlet steps in each 1/60 s");
    double nudge = real("nudge", 0, {0, 0.4, -10, 10}, "extra speed of the middle body (m/s)");
    bool twins = toggle("twins", false, "the middle body is two halves at one point");
};

class ThreeBodies : public Scene<ThreeBodiesSettings, Tasks> {
public:
    explicit ThreeBodies(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override { return conserved_row(steps_ * dt(), energy(), particles_); }

private:
    static constexpr Gravitation gravitation{1};

    double energy() const { return particles_.kinetic_energy() + gravitation.energy(particles_); }

    Particles particles_;
    Trails trails_;
    double first_energy_;
    History<Vec2> energy_errors_{900};
    int steps_ = 0;
};

}  // namespace motes::springs
