// A simulated ball, below an animator's keyframed one. The mouse picks it up and throws it.
#pragma once

#include <fmt/core.h>

#include "framework/history.hpp"
#include "framework/scene.hpp"
#include "keyframes.hpp"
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

inline constexpr double ball_radius = 0.12;
inline constexpr double stage_width = 8;
inline constexpr double upper_floor = 2.75;  // where the animator's stage is drawn
// The world has one plane, so the underside of that stage is a sphere too large to look curved.
inline constexpr double underside_radius = 200;
inline constexpr Sphere underside{{2, upper_floor - 0.1 + underside_radius, 0}, underside_radius};
inline constexpr double plotted_time = 7;
inline constexpr int peaks_compared = 3;

/// A floor at height `y`, and a ball's path, with the ball as it was at every fourth step.
inline void draw_stage(Picture& picture, double y, const std::vector<Place>& path, Colour colour,
                       const char* name) {
    picture.add(Surface{.places = {{-0.5, y, 0},
                                   {stage_width, y, 0},
                                   {stage_width, y - 0.1, 0},
                                   {-0.5, y - 0.1, 0}},
                        .triangles = {0, 1, 2, 0, 2, 3},
                        .role = Role::scenery});
    picture.add(Label{{stage_width - 2, y + 1.6, 0}, name, colour});
    const Role role = y == upper_floor ? Role::scenery : Role::result;
    Points ghosts{.colour = colour.faded(0.22),
                  .size = 2 * ball_radius,
                  .unit = Points::Unit::world,
                  .role = role};
    for (std::size_t i = 0; i < path.size(); i += 4) {
        if (i == 0 || distance(path[i], ghosts.places.back()) > 0.05F)
            ghosts.places.push_back(path[i]);
    }
    picture.add(Lines{.places = path, .colour = colour, .width = 1.5, .role = role});
    picture.add(std::move(ghosts));
    picture.add(Points{.places = {path.back()},
                       .colour = colour,
                       .size = 2 * ball_radius,
                       .unit = Points::Unit::world,
                       .shape = Points::Shape::ball,
                       .role = role});
}

class Bouncing : public Scene<BouncingSettings, Tasks> {
public:
    explicit Bouncing(const Setup& setup)
        : Scene(setup),
          written_(code()),
          world_(written_.usable({.boulder = settings().ceiling ? underside : Sphere{{}, 0},
                                  .ball_radius = ball_radius,
                                  .ball_dampening = settings().ball_dampening,
                                  .surface_dampening = settings().floor_dampening,
                                  .friction = settings().friction,
                                  .roughness = settings().roughness,
                                  .shortest_hop = settings().shortest_hop})),
          balls_{
              {{0, keyframes[0].position.y + ball_radius, 0}, {settings().vx, settings().vy, 0}}},
          heights_{{0, keyframes[0].position.y}},
          peaks_(peaks_compared + 1) {
        trail_.add(place(ball().position));
    }

    double dt() const override { return 1.0 / 60; }

    void step(const Pointer& pointer) override {
        if (pointer.held) {
            carry(pointer.position());
        } else {
            fly();
        }
        ++steps_;
        const Place now = place(Vec2(ball().position));
        if (distance(now, trail_.latest()) > 1e-4F) trail_.add(now);
        if (time() <= plotted_time) heights_.emplace_back(time(), ball().position.y - ball_radius);
    }

    void draw(Picture& picture) const override {
        picture.view = {
            .low = {-0.5, -0.2, 0}, .high = {stage_width, upper_floor + 2.4, 0}, .grid = false};
        picture.challenge = challenge();
        draw_animator(picture);
        draw_stage(picture, 0, trail_.items(), palette::sky, "simulated");

        Series keyed{.name = "keyframed", .colour = palette::orange, .role = Role::scenery};
        for (const Vec2& moment : heights_)
            keyed.points.emplace_back(moment.x, keyframed_position(moment.x).y);
        picture.add(Plot{"Height",
                         {"t (s)", false, 0, plotted_time},
                         {"height (m)", false, 0, settings().ceiling ? upper_floor : 2.1},
                         {std::move(keyed), {.name = "simulated", .points = heights_}}});
        picture.add(Readout{"bounces", std::to_string(ball().bounces)});
        picture.add(Readout{"the last was at", fmt::format("{:.3f} s", ball().last_bounce)});
        picture.add(Readout{"first rebound", fmt::format("{:.2f} m", peaks_[1])});
        picture.add(Readout{"sideways speed", fmt::format("{:.2f} m/s", abs(ball().velocity.x))});
        written_.list_missing(picture);
    }

    Row row() const override {
        return {{"t", time()},
                {"x", ball().position.x},
                {"height", ball().position.y - ball_radius},
                {"bounces", ball().bounces},
                {"last_bounce", ball().last_bounce},
                {"keyframed_height", keyframed_position(time()).y}};
    }

    bool uses_pointer() const override { return true; }

private:
    const bulk::Ball& ball() const { return balls_.front(); }
    double time() const { return steps_ * dt(); }

    /// The ball closes on the hand, and keeps the velocity that it had when let go.
    void carry(Vec2 hand) {
        bulk::Ball& held = balls_.front();
        held.velocity = 15 * (Vec3{hand.x, fmax(hand.y, ball_radius), 0} - held.position);
        held.position += held.velocity * dt();
        held.age += dt();
        held.hopping = true;
        handled_ = true;
    }

    void fly() {
        constexpr int substeps = 20;
        for (int i = 0; i < substeps; ++i) {
            code().advance_balls(balls_, world_, dt() / substeps);
            if (ball().bounces > peaks_compared) continue;
            peaks_[ball().bounces] = fmax(peaks_[ball().bounces], ball().position.y - ball_radius);
        }
    }

    void draw_animator(Picture& picture) const {
        const Vec2 lift{0, upper_floor + ball_radius};
        std::vector<Place> path;
        for (int i = 0; i <= steps_ && i * dt() <= keyframes.back().time(); ++i)
            path.push_back(place(keyframed_position(i * dt()) + lift));
        draw_stage(picture, upper_floor, path, palette::orange, "keyframed");
        Points keys{.colour = palette::purple,
                    .size = 9,
                    .shape = Points::Shape::square,
                    .name = "the animator's keys",
                    .role = Role::scenery};
        for (const Keyframe& key : keyframes) keys.places.push_back(place(key.position + lift));
        picture.add(std::move(keys));
    }

    Challenge challenge() const {
        const std::string goal = "Match the animator's first three rebounds to 5 cm";
        if (handled_) return {goal, "reset, and keep your hands off the ball"};
        if (ball().bounces <= peaks_compared && ball().hopping) return {goal};
        double worst = 0;
        for (int hop = 1; hop <= peaks_compared; ++hop) {
            const double miss = peaks_[hop] - keyframes[2 * hop].position.y;
            if (abs(miss) > abs(worst)) worst = miss;
        }
        return {goal,
                fmt::format("the worst is {:.0f} cm too {}", 100 * abs(worst),
                            worst > 0 ? "high" : "low"),
                abs(worst) < 0.05};
    }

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
