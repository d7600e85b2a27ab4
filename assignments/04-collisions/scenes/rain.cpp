#include "rain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "terrain.hpp"

namespace motes::collisions {
namespace {

constexpr double cloud_height = 3;
constexpr double first_speed = 4;
constexpr double fall_time = 0.47;  // from the cloud to the ground
constexpr double lifetime = 1.4;
constexpr Vec2 wet_half_size{1.1, 0.6};
constexpr Vec2 patch_half_size{2.98, 3};

}  // namespace

Rain::Rain(const Setup& setup)
    : Scene(setup),
      written_(code()),
      patches_{Patch{"smooth", palette::green, {-2, 0, 0}, false},
               Patch{"rough", palette::orange, {2, 0, 0}, true}} {
    for (Patch& patch : patches_) {
        Random any(1);
        patch.drops.resize(settings().drops / 2);
        for (bulk::Ball& drop : patch.drops) {
            drop.luck = Random(any.bits());
            release(drop, patch);
            drop.age = any.real(-lifetime, 0);
        }
    }
}

bulk::World Rain::world_of(const Patch& patch) const {
    return written_.usable({.boulder = {patch.boulder_centre, settings().boulder},
                            .ball_radius = 0.01,
                            .ball_dampening = settings().drop_dampening,
                            .surface_dampening = settings().ground_dampening,
                            .friction = settings().friction,
                            .roughness = patch.is_rough ? settings().roughness : 0,
                            .shortest_hop = 0.1});
}

void Rain::release(bulk::Ball& drop, const Patch& patch) const {
    const Vec3 spot = drop.luck.vec3(-1, 1) * Vec3{wet_half_size.x, 0.1, wet_half_size.y};
    const Vec3 upwind{-settings().slant * fall_time, cloud_height, 0};
    drop = {patch.centre + upwind + spot, {settings().slant, -first_speed, 0}, drop.luck};
}

void Rain::advance(Patch& patch) const {
    code().advance_balls(patch.drops, world_of(patch), dt());
    patch.rebounds *= 0.99;
    for (bulk::Ball& drop : patch.drops) {
        const bool just_landed =
            drop.bounces == 1 && drop.age - drop.last_bounce < dt() && drop.position.y < 0.1;
        if (just_landed) {
            const double angle = atan2(drop.velocity.x, drop.velocity.y) * 180 / pi;
            patch.rebounds += Vec3{1, angle, angle * angle};
        }
        if (drop.age > lifetime) release(drop, patch);
    }
}

void Rain::step(const Pointer& pointer) {
    if (pointer.held) {
        const Vec3 hand = pointer.level_with({0, 0, 0});
        patches_[hand.x < 0 ? 0 : 1].boulder_centre = {hand.x, fmax(hand.y, 0), 0};
    }
    for (Patch& patch : patches_) advance(patch);
    ++steps_;
}

void Rain::draw_drops(Picture& picture, const Patch& patch) const {
    // Each drop is a streak, as a camera would see it, until there are too many to tell apart.
    constexpr int most_streaks = 10'000;
    constexpr double exposure = 0.025;
    const bool as_streaks = settings().drops <= most_streaks;
    std::vector<Place> places;
    std::vector<Colour> colours;
    for (const bulk::Ball& drop : patch.drops) {
        if (drop.age <= 0) continue;
        const bool falling = drop.bounces == 0 && drop.hopping;
        const Colour colour = falling ? palette::sky.faded(fmin(0.55, 4 * drop.age))
                                      : patch.colour.faded(fmin(1, 3 * (lifetime - drop.age)));
        places.push_back(place(drop.position));
        colours.push_back(colour);
        if (!as_streaks) continue;
        const double streak = fmin(exposure, drop.age - drop.last_bounce);
        places.push_back(place(drop.position - streak * drop.velocity + Vec3{0, 0.012, 0}));
        colours.push_back(colour.faded(0.35));
    }
    if (as_streaks) {
        picture.add(Lines{.places = std::move(places),
                          .joining = Lines::Joining::pairs,
                          .colours = std::move(colours)});
    } else {
        picture.add(
            Points{.places = std::move(places), .size = 1.5, .colours = std::move(colours)});
    }
}

void Rain::draw(Picture& picture) const {
    picture.view = {.low = {-3.6, 0, -0.6},
                    .high = {3.6, cloud_height - 0.4, 0.6},
                    .three_dimensional = true,
                    .grid = false,
                    .night = true,
                    .yaw = 0,
                    .pitch = 0.22};
    for (const Patch& patch : patches_) {
        const bulk::World world = world_of(patch);
        picture.add(ground_surface(1.5 * patch.centre, patch_half_size, world.roughness));
        if (world.boulder.radius > 0) picture.add(boulder_surface(world.boulder, world.roughness));
        draw_drops(picture, patch);
        picture.add(Label{place(patch.centre + Vec3{0, 0, 2.2}), patch.name, patch.colour});

        if (patch.rebounds.x == 0) continue;
        const Vec3 means = patch.rebounds / patch.rebounds.x;
        const double spread = sqrt(fmax(0, means.z - means.y * means.y));
        picture.add(Readout{fmt::format("{} rebound angle", patch.name),
                            fmt::format("{:.0f}° ± {:.0f}°", means.y, spread)});
    }
    written_.list_missing(picture);
}

Row Rain::row() const {
    Row row{{"t", steps_ * dt()}};
    for (const Patch& patch : patches_) {
        double lowest = cloud_height;
        double heights = 0;
        for (const bulk::Ball& drop : patch.drops) {
            lowest = std::min(lowest, drop.position.y);
            heights += drop.position.y;
        }
        row.emplace_back(patch.name + std::string("_lowest"), lowest);
        row.emplace_back(patch.name + std::string("_mean_height"),
                         heights / static_cast<double>(patch.drops.size()));
    }
    return row;
}

}  // namespace motes::collisions
