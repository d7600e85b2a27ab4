#include <algorithm>

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::first {

struct OrbitSettings : Parameters {
    double dt = real("dt", 0.02, {0.002, 0.1}, "time step (s)");
    double strength = real("strength", 4, {0.5, 20}, "pull for each metre (N/m)");
};

class Orbit : public Scene<OrbitSettings, Tasks> {
public:
    using Scene::Scene;

    double dt() const override { return settings().dt; }
    bool finished() const override { return time() >= 10; }

    void step(const Pointer& /*pointer*/) override {
        velocity_ += code().pull(trail_.back(), centre, settings().strength) * dt();
        trail_.push_back(trail_.back() + velocity_ * dt());
    }

    void draw(Picture& picture) const override {
        picture.view = {.low = {-2, -2, 0}, .high = {4, 2, 0}};
        picture.add(Points{.places = {place(centre)}, .colour = palette::orange, .role = Role::scenery});
        picture.add(Lines{.places = places(trail_), .name = "particle"});
        picture.add(Points{.places = {place(trail_.back())}, .size = 14});
        const auto is_round = [](Vec2 point) { return abs(distance(point, centre) - 2) < 0.1; };
        picture.challenge = {.goal = "Make the orbit a circle",
                             .met = finished() && std::all_of(trail_.begin(), trail_.end(), is_round)};
    }

    Row row() const override { return {{"t", time()}, {"x", trail_.back().x}, {"y", trail_.back().y}}; }

private:
    static constexpr Vec2 centre{1, 0};

    double time() const { return static_cast<double>(trail_.size() - 1) * dt(); }

    std::vector<Vec2> trail_{{3, 0}};
    Vec2 velocity_{0, 2};
};

}  // namespace motes::first

void motes::define_scenes(SceneList& scenes) {
    scenes.add<first::Orbit>("orbit");
}
