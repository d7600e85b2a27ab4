// A companion swings past a galaxy, and its tide draws the disc out into arms. The stars feel only
// the two cores, so each can be moved alone, on the GPU. The view rides with the galaxy's core.
#include "framework/sketch/sketch.hpp"

using namespace motes;

struct Settings : Sliders {
    int stars = count("stars", 80'000, {.low = 1e3, .high = 2e6, .logarithmic = true}, "how many");
    double mass = slider("mass", 0.3, {0, 1}, "the companion's, against the galaxy's");
};

const char* const rule = R"(
uniform vec3 companion;
uniform float mass;
vec3 pull(vec3 offset) { return offset / pow(dot(offset, offset) + 0.1, 1.5); }
void update(inout Particle p) {
    vec3 tide = mass * (pull(companion - p.position) - pull(companion));
    p.velocity += (pull(-p.position) + tide) * dt;
    p.position += p.velocity * dt;
})";

std::vector<GpuParticle> disc(int count) {
    Random any(5);
    std::vector<GpuParticle> stars(count);
    for (GpuParticle& star : stars) {
        const double r = 1.9 * pow(any.real(), 0.8), angle = any.real(0, 2 * pi);
        const Vec3 out{cos(angle), 0, sin(angle)}, along{out.z, 0, -out.x};
        const bool giant = any.real() < 0.008;
        const Colour colour = blend(rgb(0xFFA850), rgb(0x5080FF), glm::smoothstep(0.2, 1.2, r));
        star = {r * out, along * r / pow(r * r + 0.1, 0.75) + 0.05 * any.direction3() / (r + 0.3),
                giant ? rgb(0xFFC0E0) : colour.faded(7e3 / count), giant ? 2.5F : 5.F};
    }
    return stars;
}

struct Sketch {
    Settings settings;
    GpuParticles stars{disc(settings.stars), rule};
    Vec3 companion{2.4, 0.2, 3.2}, velocity{0.25, 0, -0.72};

    void step(double dt) {
        const double softened = pow(dot(companion, companion) + 0.1, 1.5);
        velocity -= (1 + settings.mass) * companion / softened * dt;
        companion += velocity * dt;
        stars.set("companion", companion);
        stars.set("mass", settings.mass);
        stars.step(dt);
    }

    void draw(Picture& picture) const {
        picture.view = {.low = {-2.7, 0, -2}, .high = {2.7, 0, 2}, .night = true, .pitch = 0.9};
        picture.view.three_dimensional = true;
        picture.view.grid = false;
        picture.add(Points{{place(companion)}, rgb(0xFFE0B0), 22, {}, Points::Shape::puff});
    }

    void render(const Viewport& viewport) const { stars.render(viewport); }
};
