// The same rain on smooth ground and on rough. The mouse moves the boulders.
#pragma once

#include <array>

#include "framework/scene.hpp"
#include "written.hpp"

namespace motes::collisions {

struct RainSettings : Parameters {
    int drops = count("count", 3000,
                      {.low = 200, .high = 20000, .least = 2, .most = 1e6, .logarithmic = true},
                      "how many drops");
    double roughness = real("roughness", 0.4, {0, 1.5, 0, 10}, "of the rough side", Change::live);
    double drop_dampening =
        real("drop_dampening", 0.4, {0, 1}, "share of the speed it takes", Change::live);
    double ground_dampening =
        real("ground_dampening", 0.3, {0, 1}, "share of what is left", Change::live);
    double friction =
        real("friction", 0.04, {0, 0.5, 0, 10}, "coefficient of friction", Change::live);
    double slant =
        real("slant", 1, {-2, 2, -20, 20}, "the rain's sideways speed (m/s)", Change::live);
    double boulder = real("boulder", 0.35, {0, 1, 0, 2}, "its radius (m)", Change::live);
};

class Rain : public Scene<RainSettings, Tasks> {
public:
    explicit Rain(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    struct Patch {
        const char* name;
        Colour colour;
        Vec3 centre;
        bool is_rough;
        Vec3 boulder_centre = centre + Vec3{0, 0.25, 0};
        std::vector<bulk::Ball> drops;
        Vec3 rebounds;  // fading sums of 1, a and a², for the angles a at which drops left the
                        // ground
    };

    bulk::World world_of(const Patch& patch) const;
    void release(bulk::Ball& drop, const Patch& patch) const;
    void advance(Patch& patch) const;
    void draw_drops(Picture& picture, const Patch& patch) const;

    Written written_;
    std::array<Patch, 2> patches_;
    int steps_ = 0;
};

}  // namespace motes::collisions
