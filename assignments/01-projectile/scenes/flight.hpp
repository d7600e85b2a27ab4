// One throw by both Eulers, beside the true parabola.
#pragma once

#include <array>

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::projectile {

struct FlightSettings : Parameters {
    double dt = real("dt", 0.016,
                     {.low = 0.002, .high = 0.25, .least = 1e-4, .most = 10, .logarithmic = true},
                     "time step (s)");
    bool aimed = option("launch", {"given", "aimed"}, "use vx and vy, or aim_at_ring") == 1;
    double vx = real("vx", 3, {-6, 6, -100, 100}, "launch velocity, sideways (m/s)");
    double vy = real("vy", 5, {0, 8, -100, 100}, "launch velocity, upward (m/s)");
    double mass = real("mass", 1, {0.2, 5, 1e-3, 1e3}, "mass (kg)");
    double g = real("g", 9.8, {1.6, 25, 1, 100}, "gravity (m/s²)");
    double start_x = real("start_x", 0, {0, 4, -100, 100}, "start, sideways (m)");
    double start_y = real("start_y", 0, {0, 0.9}, "start, height (m)");
    double ring_x = real("ring_x", 2, {0, 4, -100, 100}, "ring, sideways (m)");
    double ring_y = real("ring_y", 1.5, {1, 2.5, 1, 100}, "ring, height (m)");
};

class Flight : public Scene<FlightSettings, Tasks> {
public:
    explicit Flight(const Setup& setup);

    double dt() const override { return settings().dt; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool finished() const override;

private:
    struct Throw {
        decltype(Tasks::explicit_euler) integrator;
        const char* name;
        Colour colour;
        std::vector<Body> trail;   // empty while its task is not written
        std::vector<Vec2> errors;  // height above the true path, against dt
    };

    Body advance(const Throw& thrown, Body body, double dt) const;
    std::vector<Vec2> measure_errors(const Throw& thrown) const;
    Vec2 true_position(double t) const;
    double flight_time() const;
    Vec2 ring() const { return {settings().ring_x, settings().ring_y}; }
    View view() const;
    Challenge challenge() const;

    Body launch_;
    bool has_parabola_ = false;
    std::array<Throw, 2> throws_;
    int steps_ = 0;
};

}  // namespace motes::projectile
