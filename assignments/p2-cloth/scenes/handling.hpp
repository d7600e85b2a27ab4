// What the demos do to a cloth between its steps.
#pragma once

#include <optional>

#include "framework/scene.hpp"
#include "trials.hpp"

namespace motes::cloth {

/// Throws unless what `function` returned has `count` particles, and springs only between those.
void require_all_particles(const Cloth& cloth, std::size_t count, const char* function);

/// Lets a gusty `wind` (m/s) act on a sheet for one step, at the time `t`.
void blow(Trial& sheet, Vec3 wind, double t);

/// The mouse takes the nearest particle, and holds it as a pin that follows the pointer.
class Hand {
public:
    void follow(const Pointer& pointer, std::vector<Particle>& particles);

private:
    void take_nearest(const Pointer& pointer, const std::vector<Particle>& particles);

    std::optional<std::size_t> index_;
    Vec3 target_;
};

/// From the last particle backwards, since the first is often pinned. A simulator keeps its forces
/// to itself, so all but the weight are found from what it does.
std::optional<FreeBody> free_body_in(const Trial& trial, std::size_t index);

}  // namespace motes::cloth
