// Fireworks: a shell climbs and bursts into stars, and everything that burns sheds embers.
#include "framework/sketch/sketch.hpp"

using namespace motes;

struct Settings : Sliders {
    double rate = slider("rate", 2, {0.2, 5}, "shells a second");
    double burst = slider("burst", 24, {5, 50}, "speed of the stars (m/s)");
    double drag = slider("drag", 1.2, {0, 4}, "on the stars (1/s)");
};

struct Spark {
    enum { shell, star, ember } kind;
    Vec3 position, velocity;
    Colour colour;
    double life;  // seconds left
};

struct Sketch {
    Settings settings;
    Random any{7};
    std::vector<Spark> sparks;
    double shells_due = 1;

    void step(double dt) {
        const std::array hues{rgb(0xFFB040), rgb(0xFF4A70), rgb(0x48A8FF), rgb(0x50F0A0)};
        std::vector<Spark> born;
        for (shells_due += settings.rate * dt; shells_due >= 1; --shells_due) {
            const Vec3 pad{any.real(-36, 36), 0, 0}, launch = Vec3{0, 28, 0} + any.vec3(-5, 5);
            born.push_back({Spark::shell, pad, launch, hues[any.integer(0, 3)], 1.7});
        }
        for (auto& [kind, position, velocity, colour, life] : sparks) {
            if (kind != Spark::ember) born.push_back({Spark::ember, position, {}, colour, 0.8});
            if (kind == Spark::star) velocity *= exp(-settings.drag * dt);
            velocity.y -= (kind == Spark::shell ? 9.8 : 3) * dt;
            position += velocity * dt;
            life -= dt;
            for (int i = 0; kind == Spark::shell && life <= 0 && i < 150; ++i) {
                const Vec3 flung = velocity / 4 + settings.burst * any.direction3();
                born.push_back({Spark::star, position, flung, colour, any.real(1.2, 2.2)});
            }
        }
        std::erase_if(sparks, [](const Spark& spark) { return spark.life <= 0; });
        sparks.insert(sparks.end(), born.begin(), born.end());
    }

    void draw(Picture& picture) const {
        picture.view = {.low = {-48, 0, 0}, .high = {48, 58, 0}, .grid = false, .night = true};
        Points glow{.unit = Points::Unit::world, .shape = Points::Shape::puff, .glows = true};
        for (const Spark& spark : sparks) {
            const double heat = std::min(spark.life, 1.0), tip = spark.kind != Spark::ember;
            glow.places.push_back(place(spark.position));
            glow.colours.push_back(blend(spark.colour.faded(heat / 2), rgb(0xFFFFFF), tip * heat));
            glow.sizes.push_back(0.2 + 0.35 * heat + 0.3 * tip);
        }
        picture.add(glow);
    }
};
