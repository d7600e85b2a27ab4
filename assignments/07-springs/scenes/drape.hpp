// The student's cloth, hanging in a breeze. The mouse moves its pins, or pulls any other part.
#pragma once

#include "grip.hpp"
#include "particles.hpp"

namespace motes::springs {

enum class HeldBy { corner, two_corners, edge };

struct DrapeSettings : Parameters {
    HeldBy held_by = static_cast<HeldBy>(
        option("held_by", {"corner", "two-corners", "edge"}, "where it is pinned"));
    int size = count("size", 23, {3, 40, 2, 100}, "particles along each side");
    double stiffness = real(
        "stiffness", 120, {.low = 2, .high = 2000, .least = 0.01, .most = 1e9, .logarithmic = true},
        "of a stretch spring (N/m)", Change::live);
    double damping =
        real("damping", 0.02, {0, 0.1, 0, 100}, "of a stretch spring (N·s/m)", Change::live);
    double shear = real("shear", 0.1, {0, 1}, "a shear spring's share of both");
    double bend = real("bend", 0.02, {0, 1}, "a bend spring's share of both");
    double wind = real("wind", 1.2, {0, 10, 0, 30}, "wind speed (m/s)", Change::live);
    int substeps =
        count("substeps", 16, {1, 64, 1, 1000}, "Verlet steps in each 1/60 s", Change::live);
    bool show_springs =
        toggle("show_springs", false, "draw springs instead of fabric", Change::live);
};

class Drape : public Scene<DrapeSettings, Tasks> {
public:
    explicit Drape(const Setup& setup);

    double dt() const override { return 1.0 / 60; }
    void step(const Pointer& pointer) override;
    void draw(Picture& picture) const override;
    Row row() const override;
    bool uses_pointer() const override { return true; }

private:
    struct Pin {
        int index;
        Vec3 goal;
    };

    void pin_up();
    Vec3 wind_at(Vec3 position) const;
    std::vector<Hold> move_pins(double substep) const;
    void draw_springs(Picture& picture) const;

    Particles particles_;
    std::shared_ptr<const std::vector<bulk::Link>> links_;  // shared by the timeline's snapshots
    std::vector<Pin> pins_;
    Grip grip_{0.15};
    int steps_ = 0;
};

}  // namespace motes::springs
