// A simulated ball, below an animator's keyframed one. The mouse picks it up and throws it.
#pragma once

#include "framework/history.hpp"
#include "framework/scene.hpp"
#include "written.hpp"

namespace motes::collisions {

struct BouncingSettings : Parameters {
    double ball_dampening = real("ball_dampening", 0.1, {0, 1}, "share of the speed it takes");
    double floor_dampening = real("floor_dampening", 0.1, {0, 1}, "share of what is left");
    double friction = real("friction", 0.022, {0, 0.3, 0, 10}, "coefficient of friction");
    double roughness = real("roughness", 0, {0, 0.5, 0, 10}, "of the floor");
    double shortest_hop =
        real("shortest_hop", 0.04, {0, 0.6, 0, 10}, "briefer hops are dropped (s)");
    double vx = real("vx", 1.6, {0, 4, -100, 100}, "starting speed, sideways (m/s)");
    double vy = real("vy", 0, {0, 8, -100, 100}, "starting speed, upwards (m/s)");
    bool ceiling = toggle("ceiling", false, "the animator's stage is solid from below");
};

class Bouncing : public Scene<BouncingSettings, Tasks> {
public:
    explicit Bouncing(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    const bulk::Ball& ball() const { return balls_.front(); }
    double time() const { return steps_ * dt(); }
    void carry(Vec2 hand);
    void fly();
    void draw_animator(Picture& picture) const;
    Challenge challenge() const;

    Written written_;
    bulk::World world_;
    std::vector<bulk::Ball> balls_;  // just the one
    History<Place> trail_{900};
    std::vector<Vec2> heights_;  // against time, for as long as the plot shows
    std::vector<double> peaks_;  // of the first few hops
    bool handled_ = false;
    int steps_ = 0;
};

}  // namespace motes::collisions
