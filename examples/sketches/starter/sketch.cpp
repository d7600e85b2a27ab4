// A fountain, to change into whatever you like. Save, and the window follows.
// docs/sketches.md lists what a sketch can use.
#include "framework/sketch/sketch.hpp"

using namespace motes;

struct Settings : Sliders {
    double gravity = slider("gravity", 9.8, {0, 20}, "m/s²");
    double spread = slider("spread", 1, {0, 4}, "of the launch velocities (m/s)");
};

struct Drop {
    Vec2 position;
    Vec2 velocity;
    double life = 2;
};

struct Sketch {
    Settings settings;
    Random any{1};
    std::vector<Drop> drops;

    // Sixty times a second.
    void step(double dt) {
        for (int i = 0; i < 5; ++i) {
            drops.push_back({.velocity = Vec2{0, 8} + settings.spread * any.vec2(-1, 1)});
        }
        for (Drop& drop : drops) {
            drop.velocity.y -= settings.gravity * dt;
            drop.position += drop.velocity * dt;
            drop.life -= dt;
        }
        std::erase_if(drops, [](const Drop& drop) { return drop.life <= 0; });
    }

    void draw(Picture& picture) const {
        picture.view = {.low = {-4, 0, 0}, .high = {4, 5, 0}};
        Points dots{.colour = palette::sky, .size = 6};
        for (const Drop& drop : drops) dots.places.push_back(place(drop.position));
        picture.add(dots);
    }
};
