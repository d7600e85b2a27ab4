#include "turbulence.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "framework/random.hpp"

namespace motes::projectile {
namespace {

constexpr int gusts_per_second = 30;
constexpr double mote_mass = 1;
constexpr double air_drag = 1.5;  // kg/s, towards a steady breeze
constexpr Vec2 breeze{1, 0};

}  // namespace

Turbulence::Turbulence(const Setup& setup)
    : Scene(setup),
      machines_{Machine{gusts_per_second, palette::sky},
                Machine{settings().frame_rate, palette::orange}} {}

void Turbulence::advance(Machine& machine, double dt) const {
    // The small addition keeps rounding from putting a time on the wrong side of a change.
    const auto gust_number = static_cast<std::uint64_t>(machine.time * gusts_per_second + 1e-6);
    Random gusts(gust_number + 1'000'003 * static_cast<std::uint64_t>(settings().seed));
    const Vec2 force =
        settings().gust * gusts.vec2(-1, 1) + air_drag * (breeze - machine.mote.velocity);
    machine.mote = code().semi_implicit_euler(machine.mote, force, mote_mass, dt);
    machine.time += dt;
}

void Turbulence::run_frame(Machine& machine) const {
    const double frame_time = 1.0 / machine.frame_rate;
    if (settings().fixed_step) {
        constexpr double fixed_dt = 1.0 / gusts_per_second;
        constexpr int most_steps = 1000;  // a wrong count must not hang the demo
        const Schedule due = code().steps_due(machine.leftover, frame_time + 1e-12, fixed_dt);
        for (int i = 0; i < std::min(due.steps, most_steps); ++i) advance(machine, fixed_dt);
        machine.leftover = due.leftover;
    } else {
        advance(machine, frame_time);
    }
    ++machine.frames;
    machine.trail.push_back(machine.mote.position);
}

void Turbulence::step(const Pointer& /*pointer*/) {
    ++ticks_;
    for (Machine& machine : machines_) {
        while ((machine.frames + 1) * ticks_per_second <= ticks_ * machine.frame_rate)
            run_frame(machine);
    }
    // Only when both have just drawn a frame do they show the same moment.
    const auto is_due = [&](const Machine& machine) {
        return ticks_ * machine.frame_rate % ticks_per_second == 0;
    };
    if (std::all_of(machines_.begin(), machines_.end(), is_due)) {
        gaps_.emplace_back(ticks_ * dt(),
                           distance(machines_[0].mote.position, machines_[1].mote.position));
    }
}

void Turbulence::draw(Picture& picture) const {
    picture.view = {.low = {-0.5, -2, 0}, .high = {6, 2, 0}};
    for (const Machine& machine : machines_) {
        const std::string name = fmt::format("{} frames a second", machine.frame_rate);
        const double size =
            &machine == machines_.data() ? 1.4 : 1;  // so that it shows from beneath
        picture.add(Lines{.places = places(machine.trail),
                          .colour = machine.colour,
                          .width = 2 * size * size,
                          .name = name});
        picture.add(Points{.places = places(machine.trail), .colour = machine.colour, .size = 5});
        picture.add(Points{
            .places = {place(machine.mote.position)}, .colour = machine.colour, .size = 13 * size});
    }
    picture.add(
        Readout{"simulated by the other machine", fmt::format("{:.2f} s", machines_[1].time)});
    picture.add(Plot{"How far apart the two are",
                     {"t (s)", false, 0, 4},
                     {"distance (m)", false, 0, 4},
                     {{.points = gaps_, .colour = palette::purple}}});
}

Row Turbulence::row() const {
    return {{"t", ticks_ * dt()},
            {"x_at_30", machines_[0].mote.position.x},
            {"y_at_30", machines_[0].mote.position.y},
            {"x_other", machines_[1].mote.position.x},
            {"y_other", machines_[1].mote.position.y}};
}

}  // namespace motes::projectile
