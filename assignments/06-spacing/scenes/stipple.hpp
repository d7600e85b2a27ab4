// A picture in dots: each point's reach is shorter where the picture asks for more ink.
#pragma once

#include <fmt/core.h>

#include "cloud.hpp"
#include "framework/gl/image_file.hpp"
#include "framework/random.hpp"
#include "ink.hpp"
#include "planet.hpp"

namespace motes::spacing {

struct StippleSettings : Parameters {
    std::string image = file("image", "a PNG or JPEG to stipple");
    bool light_ink =
        option("ink", {"light", "dark"}, "light dots on black, or dark dots on white") == 0;
    int points = count(
        "count", 10'000,
        {.low = 500, .high = 60'000, .least = 1, .most = 500'000, .logarithmic = true}, "dots");
    double contrast = real("contrast", 1.5, {0.5, 3}, "how much ink favours the strongest tones");
};

class Stipple : public Scene<StippleSettings, Tasks> {
public:
    explicit Stipple(const Setup& setup)
        : Scene(setup),
          ink_(std::make_shared<const InkMap>(
              settings().image.empty() ? *planet_image() : load_image(settings().image),
              settings().light_ink, settings().contrast)),
          cloud_{.box = ink_->box()} {
        double mean_density = 0;
        for (const double amount : ink_->amounts())
            mean_density += fmax(amount, least_density) / ink_->amounts().size();
        closest_ =
            lattice_spacing(settings().points / (mean_density * cloud_.box.x * cloud_.box.y));
        // The flow is quick to even out neighbours and slow to carry points far, so they start
        // with the right density.
        Random random(1);
        while (std::ssize(cloud_.points) < settings().points) {
            const Vec2 point = random.vec2(0, 1) * cloud_.box;
            if (random.real() < density(point)) cloud_.points.push_back(point);
        }
        survey();
    }

    double dt() const override { return 1.0 / 30; }
    bool uses_pointer() const override { return true; }

    void step(const Pointer& pointer) override {
        cloud_.step(code(), pointer, 0.2);
        survey();
    }

    void draw(Picture& picture) const override {
        picture.view = {.low = {-0.01, -0.01, 0}, .high = {cloud_.box + 0.01, 0}, .grid = false};
        picture.view.night = settings().light_ink;
        const Colour pale = rgb(0xF6EEDC);
        const Colour dark = rgb(0x0A0D16);
        picture.add(Surface{.places = cloud_.corners(),
                            .triangles = {0, 1, 2, 0, 2, 3},
                            .colour = settings().light_ink ? dark : pale,
                            .role = Role::scenery});
        Points dots{.places = places(cloud_.points),
                    .colour = settings().light_ink ? pale : dark,
                    .unit = Points::Unit::world};
        // Where even the least density is too much, the dots shrink.
        for (const Vec2& point : cloud_.points)
            dots.sizes.push_back(closest_ *
                                 (0.2 + 0.6 * sqrt(fmin(1, ink_->at(point) / least_density))));
        picture.add(std::move(dots));
        picture.add(Readout{"evenness", fmt::format("{:.1f}%", 100 * reach * cloud_.evenness)});
    }

    Row row() const override {
        return {{"loss", cloud_.loss}, {"evenness", 100 * reach * cloud_.evenness}};
    }

private:
    static constexpr double reach = 1.2;  // in local spacings
    /// Keeps the longest reach, and with it the grid's cells, within bounds.
    static constexpr double least_density = 0.06;

    double density(Vec2 point) const { return fmax(ink_->at(point), least_density); }

    void survey() {
        cloud_.survey(code(), reach * closest_ / sqrt(least_density),
                      [this](Vec2 point) { return reach * closest_ / sqrt(density(point)); });
    }

    std::shared_ptr<const InkMap> ink_;
    Cloud cloud_;
    double closest_ = 0;  // the spacing where there is most ink
};

}  // namespace motes::spacing
