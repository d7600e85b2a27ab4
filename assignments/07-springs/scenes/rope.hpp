// A chain of springs with a weight at one end, tied at the other to a scripted object.
#pragma once

#include "framework/history.hpp"
#include "grip.hpp"
#include "particles.hpp"

namespace motes::springs {

struct RopeSettings : Parameters {
    int links = count("links", 24, {1, 40, 1, 200}, "springs in the rope");
    double k =
        real("k", 1500, {.low = 100, .high = 20000, .least = 1, .most = 1e9, .logarithmic = true},
             "stiffness of each spring (N/m)", Change::live);
    double damping = real("damping", 1, {0, 5, 0, 1e4}, "damping (N·s/m)", Change::live);
    int substeps =
        count("substeps", 16, {1, 64, 1, 1000}, "Verlet steps in each 1/60 s", Change::live);
    double unrolled = real("unrolled", 1, {0, 1}, "share of its length at the start");
    double pace = real("pace", 1.3, {0, 4, 0, 20}, "how fast the script runs");
    double h = real("h", 0.001, {.low = 0.001, .high = 0.5, .least = 1e-9, .logarithmic = true},
                    "difference step for the scripted velocity (s)", Change::live);
};

class Rope : public Scene<RopeSettings, Tasks> {
public:
    explicit Rope(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    Body carrier(double t) const;
    Loads loads(const std::vector<Vec3>& positions, const std::vector<Vec3>& velocities) const;

    Particles particles_;
    std::vector<bulk::Link> links_;
    Grip grip_{0.4};
    History<Place> trail_{200};
    int steps_ = 0;
};

}  // namespace motes::springs
