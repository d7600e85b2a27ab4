// One throw by both Eulers, beside the true parabola.
#pragma once

#include <fmt/core.h>

#include <algorithm>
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

inline constexpr double ring_radius = 0.1;
inline constexpr double error_time = 0.8;  // seconds after launch

inline std::string pair_text(Vec2 v, const char* unit) {
    return fmt::format("({:.3f}, {:.3f}) {}", v.x, v.y, unit);
}

class Flight : public Scene<FlightSettings, Tasks> {
public:
    explicit Flight(const Setup& setup)
        : Scene(setup),
          launch_{{settings().start_x, settings().start_y}, {settings().vx, settings().vy}},
          throws_{Throw{code().explicit_euler, "explicit Euler", palette::orange},
                  Throw{code().semi_implicit_euler, "semi-implicit Euler", palette::sky}} {
        if (settings().aimed)
            launch_.velocity = code().aim_at_ring(launch_.position, ring(), settings().g);
        has_parabola_ = attempt([&] { true_position(0); });
        for (Throw& thrown : throws_) {
            if (!attempt([&] { advance(thrown, launch_, dt()); })) continue;
            thrown.trail = {launch_};
            if (has_parabola_) thrown.errors = measure_errors(thrown);
        }
        if (throws_[0].trail.empty() && throws_[1].trail.empty())
            throw NotStarted{"explicit_euler"};
    }

    double dt() const override { return settings().dt; }

    void step(const Pointer& /*pointer*/) override {
        for (Throw& thrown : throws_) {
            if (!thrown.trail.empty())
                thrown.trail.push_back(advance(thrown, thrown.trail.back(), dt()));
        }
        ++steps_;
    }

    void draw(Picture& picture) const override {
        picture.view = view();
        picture.challenge = challenge();
        picture.add(Lines{.places = circle(ring(), ring_radius),
                          .colour = palette::purple,
                          .width = 3,
                          .name = "ring",
                          .role = Role::scenery});
        Plot errors{fmt::format("Height error at t = {} s", error_time),
                    {"dt (s)", false, 0},
                    {"error (m)"}};
        if (has_parabola_) {
            Lines parabola{.colour = palette::green, .dashed = true, .name = "exact"};
            for (int i = 0; i <= 60; ++i)
                parabola.places.push_back(place(true_position(flight_time() * i / 60)));
            picture.add(std::move(parabola));
            picture.add(Points{.places = {place(true_position(steps_ * dt()))},
                               .colour = palette::green,
                               .size = 12});
            picture.add(Readout{"exact position", pair_text(true_position(steps_ * dt()), "m")});
        }
        for (const Throw& thrown : throws_) {
            if (thrown.trail.empty()) continue;
            std::vector<Place> path;
            for (const Body& body : thrown.trail) path.push_back(place(body.position));
            picture.add(Lines{.places = path, .colour = thrown.colour, .name = thrown.name});
            picture.add(Points{.places = path, .colour = thrown.colour, .size = 5});
            picture.add(Points{.places = {path.back()}, .colour = thrown.colour, .size = 14});
            const Body& now = thrown.trail.back();
            picture.add(Readout{thrown.name, pair_text(now.position, "m")});
            picture.add(
                Readout{fmt::format("{}'s velocity", thrown.name), pair_text(now.velocity, "m/s")});
            errors.series.push_back({.name = thrown.name,
                                     .points = thrown.errors,
                                     .colour = thrown.colour,
                                     .dots = true});
        }
        if (has_parabola_) picture.add(std::move(errors));
    }

    std::optional<FreeBody> free_body(std::size_t index) const override {
        if (index >= throws_.size() || throws_[index].trail.empty()) return std::nullopt;
        const Body& body = throws_[index].trail.back();
        const double mass = settings().mass;
        return FreeBody{{body.position, 0},
                        {body.velocity, 0},
                        mass,
                        {{"weight", {0, -mass * settings().g, 0}}}};
    }

    Row row() const override {
        Row row{{"t", steps_ * dt()}};
        const auto add = [&row](const std::string& name, Vec2 position) {
            row.insert(row.end(), {{name + "_x", position.x}, {name + "_y", position.y}});
        };
        if (!throws_[0].trail.empty()) add("explicit", throws_[0].trail.back().position);
        if (!throws_[1].trail.empty()) add("semi_implicit", throws_[1].trail.back().position);
        if (has_parabola_) add("exact", true_position(steps_ * dt()));
        return row;
    }

    bool finished() const override { return steps_ > 0 && steps_ * dt() >= flight_time(); }

private:
    struct Throw {
        decltype(Tasks::explicit_euler) integrator;
        const char* name;
        Colour colour;
        std::vector<Body> trail;   // empty while its task is not written
        std::vector<Vec2> errors;  // height above the true path, against dt
    };

    Body advance(const Throw& thrown, Body body, double dt) const {
        const Vec2 weight{0, -settings().mass * settings().g};
        return thrown.integrator(body, weight, settings().mass, dt);
    }

    std::vector<Vec2> measure_errors(const Throw& thrown) const {
        std::vector<Vec2> errors;
        for (const int steps : {64, 32, 16, 10, 8, 6, 5, 4}) {
            Body body = launch_;
            for (int i = 0; i < steps; ++i) body = advance(thrown, body, error_time / steps);
            errors.emplace_back(error_time / steps, body.position.y - true_position(error_time).y);
        }
        return errors;
    }

    Vec2 true_position(double t) const {
        return code().exact_position(launch_, {0, -settings().g}, t);
    }

    /// Until the true path comes down to y = 0.
    double flight_time() const {
        const double up = launch_.velocity.y;
        return (up + sqrt(up * up + 2 * settings().g * launch_.position.y)) / settings().g;
    }

    Vec2 ring() const { return {settings().ring_x, settings().ring_y}; }

    View view() const {
        const Vec2 start = launch_.position;
        const double landing = start.x + launch_.velocity.x * flight_time();
        const double rise =
            fmax(launch_.velocity.y, 0) * (launch_.velocity.y / settings().g + dt()) / 2;
        return {.low = {std::min({start.x, landing, ring().x}) - 0.3, -0.5, 0},
                .high = {std::max({start.x, landing, ring().x}) + 0.3,
                         fmax(start.y + rise, ring().y) + 0.35, 0}};
    }

    /// A body moves straight within a step, so it can pass through the ring between two dots.
    double nearest_to_ring(const std::vector<Body>& trail) const {
        double nearest = INFINITY;
        for (std::size_t i = 1; i < trail.size(); ++i) {
            const Vec2 gap = ring() - trail[i - 1].position;
            const Vec2 move = trail[i].position - trail[i - 1].position;
            const double share = fmin(fmax(dot(gap, move) / dot(move, move), 0), 1);
            nearest = fmin(nearest, distance(gap, share * move));
        }
        return nearest;
    }

    Challenge challenge() const {
        const double miss =
            fmax(nearest_to_ring(throws_[0].trail), nearest_to_ring(throws_[1].trail));
        const bool is_decided = std::isfinite(miss) && (miss < ring_radius || finished());
        return {"Send both Eulers through the ring",
                is_decided ? fmt::format("the worse passes {:.3f} m from its centre", miss) : "",
                miss < ring_radius};
    }

    Body launch_;
    bool has_parabola_ = false;
    std::array<Throw, 2> throws_;
    int steps_ = 0;
};

}  // namespace motes::projectile
