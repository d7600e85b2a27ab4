// One mote in gusts that change 30 times a second, as simulated by a fast and a slow machine.
#pragma once

#include <array>

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::projectile {

struct TurbulenceSettings : Parameters {
    int frame_rate = count("frame_rate", 10, {4, 60}, "frames a second on the other machine");
    bool fixed_step = toggle("fixed_step", false, "step by steps_due instead of once a frame");
    double gust = real("gust", 12, {0, 30}, "strongest gust (N)");
    int seed = count("seed", 3, {1, 20, 0, 1e9}, "which gusts");
};

class Turbulence : public Scene<TurbulenceSettings, Tasks> {
public:
    explicit Turbulence(const Setup& setup);

    double dt() const override { return 1.0 / ticks_per_second; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool finished() const override { return ticks_ >= 4 * ticks_per_second; }

private:
    static constexpr int ticks_per_second = 60;

    struct Machine {
        int frame_rate;
        Colour colour;
        Body mote{{0, 0}, {1, 0}};
        double time = 0;  // simulated so far
        double leftover = 0;
        int frames = 0;
        std::vector<Vec2> trail{mote.position};
    };

    void run_frame(Machine& machine) const;
    void advance(Machine& machine, double dt) const;

    std::array<Machine, 2> machines_;
    int ticks_ = 0;
    std::vector<Vec2> gaps_;  // the distance between the two motes, against time
};

}  // namespace motes::projectile
