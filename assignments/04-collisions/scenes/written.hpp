// Which of the later tasks are written, so that a half-done assignment shows what it can.
#pragma once

#include <string>

#include "framework/picture.hpp"
#include "tasks.hpp"

namespace motes::collisions {

class Written {
public:
    explicit Written(const Tasks& code) {
        const Vec3 up{0, 1, 0};
        const auto has = [this](const char* task, const auto& call) {
            if (attempt(call)) return true;
            missing_.emplace_back(task);
            return false;
        };
        sphere_ = has("sphere_contact", [&] { code.sphere_contact(3 * up, up, 1, {{}, 1}); });
        friction_ = has("apply_friction", [&] { code.apply_friction({2, 1, 0}, up, 1, 1); });
        roughness_ = has("rough_normal", [&] { code.rough_normal(up, {1, 0, 0}, 1); });
        rest_ = has("come_to_rest", [&] { code.come_to_rest(up, up, -up, 1); });
    }

    /// `world` without whatever needs an unwritten task.
    bulk::World usable(bulk::World world) const {
        if (!sphere_) world.boulder.radius = 0;
        if (!friction_) world.friction = 0;
        if (!roughness_) world.roughness = 0;
        if (!rest_) world.shortest_hop = 0;
        return world;
    }

    void list_missing(Picture& picture) const {
        for (const char* task : missing_) picture.add(Readout{task, "not started"});
    }

private:
    std::vector<const char*> missing_;
    bool sphere_;
    bool friction_;
    bool roughness_;
    bool rest_;
};

}  // namespace motes::collisions
