// One mass on one spring, by five integrators side by side.
#pragma once

#include "framework/history.hpp"
#include "framework/scene.hpp"
#include "tableau.hpp"
#include "tasks.hpp"

namespace motes::springs {

struct OscillatorSettings : Parameters {
    double dt =
        real("dt", 0.05, {.low = 0.01, .high = 0.4, .least = 1e-4, .most = 10, .logarithmic = true},
             "time step (s)");
    double k = real("k", 18, {2, 200, 1e-3, 1e6}, "stiffness (N/m)");
    double mass = real("mass", 0.5, {0.1, 4, 1e-3, 1e3}, "mass (kg)");
};

class Oscillator : public Scene<OscillatorSettings, Tasks> {
public:
    explicit Oscillator(const Setup& setup);

    double dt() const override { return settings().dt; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;

private:
    struct Lane {
        const char* name;
        const char* column;
        Colour colour;
        const Tableau* tableau;  // null for the student's Verlet
        Vec2 phase;              // position and velocity
        Vec3 acceleration;
        bool blew_up = false;  // it is stopped long before its numbers overflow
        History<Vec2> orbit{120};
        History<Vec2> energies{600};
    };

    double omega() const { return sqrt(settings().k / settings().mass); }
    double acceleration_at(double x) const;
    void advance(Lane& lane) const;
    void record(Lane& lane) const;
    void draw_lane(Picture& picture, const Lane& lane, double y) const;
    Challenge challenge() const;

    std::vector<Lane> lanes_;
    int steps_ = 0;
};

}  // namespace motes::springs
