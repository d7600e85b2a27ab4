#include "flight.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace motes::projectile {
namespace {

constexpr double ring_radius = 0.1;
constexpr double error_time = 0.8;  // seconds after launch

}  // namespace

Flight::Flight(const Setup& setup)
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
    if (throws_[0].trail.empty() && throws_[1].trail.empty()) throw NotStarted{"explicit_euler"};
}

Body Flight::advance(const Throw& thrown, Body body, double dt) const {
    const Vec2 weight{0, -settings().mass * settings().g};
    return thrown.integrator(body, weight, settings().mass, dt);
}

Vec2 Flight::true_position(double t) const {
    return code().exact_position(launch_, {0, -settings().g}, t);
}

std::vector<Vec2> Flight::measure_errors(const Throw& thrown) const {
    std::vector<Vec2> errors;
    for (const int steps : {64, 32, 16, 10, 8, 6, 5, 4}) {
        Body body = launch_;
        for (int i = 0; i < steps; ++i) body = advance(thrown, body, error_time / steps);
        errors.emplace_back(error_time / steps, body.position.y - true_position(error_time).y);
    }
    return errors;
}

/// Until the true path comes down to y = 0.
double Flight::flight_time() const {
    const double up = launch_.velocity.y;
    return (up + sqrt(up * up + 2 * settings().g * launch_.position.y)) / settings().g;
}

void Flight::step(const Pointer& /*pointer*/) {
    for (Throw& thrown : throws_) {
        if (!thrown.trail.empty())
            thrown.trail.push_back(advance(thrown, thrown.trail.back(), dt()));
    }
    ++steps_;
}

bool Flight::finished() const {
    return steps_ > 0 && steps_ * dt() >= flight_time();
}

View Flight::view() const {
    const Vec2 start = launch_.position;
    const double landing = start.x + launch_.velocity.x * flight_time();
    const double rise =
        fmax(launch_.velocity.y, 0) * (launch_.velocity.y / settings().g + dt()) / 2;
    return {.low = {std::min({start.x, landing, ring().x}) - 0.3, -0.5, 0},
            .high = {std::max({start.x, landing, ring().x}) + 0.3,
                     fmax(start.y + rise, ring().y) + 0.35, 0}};
}

Challenge Flight::challenge() const {
    double worst_miss = 0;
    bool both_peaked = true;
    for (const Throw& thrown : throws_) {
        const auto apex = std::max_element(
            thrown.trail.begin(), thrown.trail.end(),
            [](const Body& a, const Body& b) { return a.position.y < b.position.y; });
        both_peaked = both_peaked && thrown.trail.end() - apex > 1;
        if (both_peaked) worst_miss = fmax(worst_miss, distance(apex->position, ring()));
    }
    return {
        "Make both Eulers peak inside the ring",
        both_peaked ? fmt::format("the worse peak is {:.3f} m from its centre", worst_miss) : "",
        both_peaked && worst_miss < ring_radius};
}

void Flight::draw(Picture& picture) const {
    picture.view = view();
    picture.challenge = challenge();
    picture.add(Lines{.places = circle(ring(), ring_radius),
                      .colour = palette::purple,
                      .width = 3,
                      .name = "ring",
                      .role = Role::scenery});
    Plot errors{
        fmt::format("Height error at t = {} s", error_time), {"dt (s)", false, 0}, {"error (m)"}};
    if (has_parabola_) {
        Lines parabola{.colour = palette::green, .dashed = true, .name = "exact"};
        for (int i = 0; i <= 60; ++i)
            parabola.places.push_back(place(true_position(flight_time() * i / 60)));
        picture.add(std::move(parabola));
        picture.add(Points{
            .places = {place(true_position(steps_ * dt()))}, .colour = palette::green, .size = 12});
        picture.add(
            Readout{"exact height", fmt::format("{:.3f} m", true_position(steps_ * dt()).y)});
    }
    for (const Throw& thrown : throws_) {
        if (thrown.trail.empty()) continue;
        std::vector<Place> path;
        for (const Body& body : thrown.trail) path.push_back(place(body.position));
        picture.add(Lines{.places = path, .colour = thrown.colour, .name = thrown.name});
        picture.add(Points{.places = path, .colour = thrown.colour, .size = 5});
        picture.add(Points{.places = {path.back()}, .colour = thrown.colour, .size = 14});
        picture.add(Readout{thrown.name, fmt::format("{:.3f} m", path.back().y)});
        errors.series.push_back(
            {.name = thrown.name, .points = thrown.errors, .colour = thrown.colour, .dots = true});
    }
    if (has_parabola_) picture.add(std::move(errors));
}

Row Flight::row() const {
    Row row{{"t", steps_ * dt()}};
    const auto add = [&row](const std::string& name, Vec2 position) {
        row.insert(row.end(), {{name + "_x", position.x}, {name + "_y", position.y}});
    };
    if (!throws_[0].trail.empty()) add("explicit", throws_[0].trail.back().position);
    if (!throws_[1].trail.empty()) add("semi_implicit", throws_[1].trail.back().position);
    if (has_parabola_) add("exact", true_position(steps_ * dt()));
    return row;
}

}  // namespace motes::projectile
