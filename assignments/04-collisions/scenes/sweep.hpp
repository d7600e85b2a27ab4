// One long step, tried in many directions, against a slope and a small sphere.
#pragma once

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::collisions {

struct SweepSettings : Parameters {
    double length = real("length", 5, {0.5, 8, 0, 100}, "of the step (m)", Change::live);
    double radius = real("radius", 0.18, {0, 0.6, 0, 10}, "of the ball (m)", Change::live);
    int directions = count("directions", 11, {1, 30, 1, 1000}, "how many are tried", Change::live);
};

class Sweep : public Scene<SweepSettings, Tasks> {
public:
    explicit Sweep(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    struct Trial {
        Vec3 to;
        Contact contact;
        bool on_sphere = false;
    };

    void try_directions();

    Vec3 from_{-2.6, 2.6, 0};
    std::vector<Trial> trials_;
    int steps_ = 0;
};

}  // namespace motes::collisions
