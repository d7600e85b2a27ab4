// Fine sheets in moving air, which the mouse can pull.
#pragma once

#include <fmt/core.h>

#include "gauges.hpp"
#include "handling.hpp"
#include "shapes.hpp"

namespace motes::cloth {

struct ShowSettings : Parameters {
    int size = count("size", 41, {11, 71, 3, 200}, "particles along each side");
    double thread = real("thread", 3e6, {.low = 1e4, .high = 1e9, .logarithmic = true},
                         "a thread's stiffness for each kilogram of a particle (1/s²)");
    double bend = real("bend", 300, {.low = 1, .high = 1e5, .logarithmic = true},
                       "the same for a bend spring: silk to leather");
    double wind = real("wind", 0, {0, 10, 0, 30}, "wind speed (m/s)", Change::live);
    double most_strain = real("most_strain", 0, {0, 1, 0, 100},
                              "the strain at which springs break; 0 for never", Change::live);
};

/// Each show hangs its own sheet, says how it looks, and may move its balls and pins.
class Show : public Scene<ShowSettings, Tasks> {
public:
    explicit Show(const Setup& setup) : Scene(setup) {}

    double dt() const override { return sheet_.dt; }
    bool uses_pointer() const override { return true; }

    void step(const Pointer& pointer) override {
        const std::size_t count = sheet_.cloth.particles.size();
        direct(time());
        hand_.follow(pointer, sheet_.cloth.particles);
        blow(sheet_, {settings().wind, 0, 0}, time());
        sheet_.step(code());
        require_all_particles(sheet_.cloth, count, "step");
        if (settings().most_strain > 0) {
            sheet_.cloth = code().tear(sheet_.cloth, settings().most_strain);
            require_all_particles(sheet_.cloth, count, "tear");
        }
        ++steps_;
    }

    void draw(Picture& picture) const override {
        stage(picture);
        picture.add(fabric(sheet_, [this](Vec2 at) { return dye(at); }));
        picture.add(Readout{"particles", std::to_string(sheet_.cloth.particles.size())});
        picture.add(Readout{"springs", std::to_string(sheet_.cloth.springs.size())});
    }

    std::optional<FreeBody> free_body(std::size_t index) const override {
        return free_body_in(sheet_, index);
    }

    Row row() const override {
        const Vec3 centre = mean(sheet_, sheet_.cloth.particles, &Particle::position);
        return {{"t", time()},
                {"centre_x", centre.x},
                {"centre_y", centre.y},
                {"centre_z", centre.z},
                {"springs", sheet_.cloth.springs.size()}};
    }

protected:
    /// Called before each step.
    virtual void direct(double /*t*/) {}
    /// Sets the view, and draws all but the sheet.
    virtual void stage(Picture& picture) const = 0;
    virtual Colour dye(Vec2 at) const = 0;

    void hang(Vec3 corner, Vec3 across, Vec3 down) {
        constexpr double shear = 3000;
        sheet_.size = settings().size;
        sheet_.cloth =
            woven({sheet_.size, corner, across, down, settings().thread, shear, settings().bend});
    }

    Trial& sheet() { return sheet_; }
    const Trial& sheet() const { return sheet_; }

private:
    double time() const { return steps_ * dt(); }

    Trial sheet_;
    Hand hand_;
    int steps_ = 0;
};

}  // namespace motes::cloth
