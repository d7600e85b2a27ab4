// A flock, by Reynolds's three rules: keep apart, fly alike, stay together. The mouse is a hawk.
#include "framework/sketch/sketch.hpp"

using namespace motes;

struct Settings : Sliders {
    int birds = count("birds", 1200, {10, 3000}, "how many");
    double apart = slider("apart", 0.8, {0, 4}, "steering away from the nearest");
    double alike = slider("alike", 3, {0, 10}, "matching the neighbours' velocity");
    double together = slider("together", 2.5, {0, 10}, "steering towards their centre");
};

struct Bird {
    Vec2 position, velocity;
};

struct Sketch {
    Settings settings;
    std::vector<Bird> birds = std::vector<Bird>(settings.birds);

    Sketch() {
        Random any(3);
        for (Bird& bird : birds) bird = {any.vec2(-1, 1) * Vec2{14, 8}, 5 * any.direction2()};
    }

    void step(double dt, const Pointer& hawk) {
        const std::vector<Bird> before = birds;  // so that the order of the birds cannot matter
        for (auto& [position, velocity] : birds) {
            Vec2 push, pull;
            int neighbours = 0;  // itself among them
            for (const Bird& other : before) {
                const Vec2 offset = other.position - position;
                const double squared = dot(offset, offset);
                if (squared > 2) continue;
                push -= settings.apart * offset * (2 - squared) / (2 * squared + 0.02);
                pull += settings.alike * (other.velocity - velocity) + settings.together * offset;
                ++neighbours;
            }
            const Vec2 away = position - hawk.position(), out = position / Vec2{12, 6};
            if (hawk.over) push += 60 * away * exp(-dot(away, away) / 6);
            velocity += (push + pull / neighbours - 4 * out * pow(length(out), 3)) * dt;
            velocity = 5 * normalize(velocity);
            position += velocity * dt;
        }
    }

    void draw(Picture& picture) const {
        picture.view = {.low = {-17, -10, 0}, .high = {17, 10, 0}, .grid = false, .night = true};
        Lines streaks{.width = 2.5, .joining = Lines::Joining::pairs};
        for (const auto& [position, velocity] : birds) {
            const Colour side = blend(rgb(0x40C8FF), rgb(0xFF5090), 0.5 + velocity.x / 10);
            const Colour colour = blend(side, rgb(0xFFE090), std::max(velocity.y / 6, 0.0));
            streaks.places.insert(streaks.places.end(),
                                  {place(position - velocity / 6), place(position)});
            streaks.colours.insert(streaks.colours.end(), {colour.faded(0), colour});
        }
        picture.add(streaks);
    }
};
