// Random particles, joined in a ring by springs and drawn together by gravitation.
#pragma once

#include "grip.hpp"
#include "orbits.hpp"

namespace motes::springs {

struct ClusterSettings : Parameters {
    int particles = count("count", 12, {2, 40, 2, 200}, "how many particles");
    double k = real("k", 1, {0, 10, 0, 1000}, "stiffness of each spring (N/m)");
    double big_g = real("big_g", 1, {0.01, 4, 1e-12, 100}, "gravitational constant");
    int seed = count("seed", 1, {1, 20, 0, 1e9}, "which random start");
};

class Cluster : public Scene<ClusterSettings, Tasks> {
public:
    explicit Cluster(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    Loads loads(const std::vector<Vec3>& positions, const std::vector<Vec3>& velocities) const;
    double potential_energy() const;
    Gravitation gravitation() const { return {settings().big_g, 0.4}; }

    Particles particles_;
    Trails trails_;
    Grip grip_{1.5};
    History<Vec3> energies_{900};  // time, kinetic and potential
    int steps_ = 0;
};

}  // namespace motes::springs
