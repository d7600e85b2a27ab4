#include "shows.hpp"

#include <array>

#include "framework/random.hpp"
#include "pictures.hpp"

namespace motes::sprites {
namespace {

glm::vec4 components(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// One of a particle's lives, each of which has random numbers of its own.
struct Life {
    double age;
    Random any;
};

Life life_of(int index, int count, double t, double lifetime) {
    const double lives = t / lifetime + (index + 0.5) / count;
    const auto number = static_cast<std::uint64_t>(lives);
    return {lifetime * (lives - number), Random(Random(index).bits() + number)};
}

Sprite on_the_wave(int index, int count, double t) {
    // The golden angle spreads points evenly over a disc.
    const double radius = 5 * sqrt((index + 0.5) / count);
    const double bearing = index * pi * (3 - sqrt(5));
    const double height = 0.7 * cos(1.7 * radius - 1.5 * t) * exp(-radius / 5);
    const Colour colour = height > 0 ? blend(palette::sky, palette::yellow, height / 0.7)
                                     : blend(palette::sky, palette::blue, -height / 0.7);
    const double shade = Random(index).real(0, 0.3);
    return {{radius * cos(bearing), height + 0.7, radius * sin(bearing)},
            0.24F,
            components(blend(colour, {}, shade))};
}

Sprite balloon(int index, int count, double t) {
    constexpr std::array colours{palette::orange, palette::sky,       palette::green,
                                 palette::yellow, palette::vermilion, palette::purple};
    auto [age, any] = life_of(index, count, t, 12);
    const Vec2 start = any.vec2(-3.5, 3.5);
    const double sway = 0.2 * sin(age + any.real(0, 2 * pi));
    const double size = 1.1 * glm::smoothstep(0.0, 0.8, std::min(age, 12 - age));
    return {{start.x + sway, 0.5 + 0.42 * age, start.y},
            static_cast<float>(std::max(size, 0.01)),
            components(blend(colours[any.integer(0, 5)], {1, 1, 1}, 0.1))};
}

Sprite leaf(int index, int count, double t) {
    auto [age, any] = life_of(index, count, t, 10);
    const Vec2 start = any.vec2(-3.5, 3.5);
    const double swing = 1.6 * age + any.real(0, 2 * pi);
    const double size = any.real(0.45, 0.75) * glm::smoothstep(0.0, 0.5, std::min(age, 10 - age));
    const double ripeness = any.real(-1, 1);
    const Colour colour =
        blend(palette::orange, ripeness < 0 ? palette::yellow : rgb(0xC8361B), abs(ripeness));
    return {{start.x + 0.45 * sin(swing), 5.5 - 0.52 * age + 0.08 * cos(2 * swing), start.y},
            static_cast<float>(std::max(size, 0.01)),
            components(colour),
            static_cast<float>(any.real(-2.5, 2.5)),
            static_cast<float>(age)};
}

Sprite puff(int index, int count, double t) {
    constexpr double lifetime = 6;
    auto [age, any] = life_of(index, count, t, lifetime);
    const Vec3 direction = any.direction3();
    const Vec3 spread = direction * any.real(0.3, 1) * (0.12 + 0.15 * age);
    const double bend = 0.045 * age * age + 0.06 * age * sin(1.4 * age - 0.9 * t);
    const Colour glow = blend(rgb(0xFFD27A), rgb(0xFF7A2E), std::min(age / 0.9, 1.0));
    const Colour colour = blend(glow, rgb(0xC9CED8), glm::smoothstep(0.6, 2.2, age));
    return {Vec3{bend - 0.7, 0.1 + 0.8 * age, 0} + spread,
            static_cast<float>(0.5 + 0.2 * age),
            components(colour.faded(0.85 - 0.07 * age)),
            static_cast<float>(any.real(-1.5, 1.5)),
            static_cast<float>(age),
            lifetime};
}

View outdoors(Vec3 low, Vec3 high, double pitch) {
    return {.low = low, .high = high, .three_dimensional = true, .pitch = pitch};
}

}  // namespace

Show wave_show() {
    return {outdoors({-3.5, 0, -3.5}, {3.5, 1.4, 3.5}, 0.42), on_the_wave, nullptr, 900};
}

Show balloon_show() {
    return {outdoors({-3, 0, -3}, {3, 5.5, 3}, 0.12), balloon, balloon_picture, 90};
}

Show leaf_show() {
    return {outdoors({-3, 0, -3}, {3, 5.5, 3}, 0.12), leaf, leaf_picture, 220};
}

Show smoke_show() {
    return {outdoors({-2, 0, -1.5}, {2, 5, 1.5}, 0.1), puff, puff_picture, 150};
}

}  // namespace motes::sprites
