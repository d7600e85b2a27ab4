// A field of particles, each tied to its home, and one more that repels them: the mouse.
#pragma once

#include "orbits.hpp"

namespace motes::springs {

struct PushSettings : Parameters {
    int columns = count("columns", 56, {8, 120, 2, 300}, "particles in each row");
    double k = real("k", 10, {1, 60, 0, 2000}, "stiffness of each anchor (N/m)", Change::live);
    double strength = real("strength", 6, {0.5, 30, 1e-3, 1000}, "of the push", Change::live);
    double drag = real("drag", 1, {0, 8, 0, 50}, "drag (kg/s)", Change::live);
};

class Push : public Scene<PushSettings, Tasks> {
public:
    explicit Push(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    Vec3 home(int index) const;

    Particles particles_;
    Vec3 pusher_;
    int steps_ = 0;
};

}  // namespace motes::springs
