// A bounce as an animator makes it: a few chosen poses, and easing in between.
#pragma once

#include <array>

#include "framework/vec.hpp"

namespace motes::collisions {

struct Keyframe {
    int frame;  ///< At 24 frames a second.
    Vec2 position;

    constexpr double time() const { return frame / 24.0; }
};

/// Peaks and landings, in turn.
inline constexpr std::array<Keyframe, 12> keyframes{{{0, {0, 2}},
                                                     {16, {1.1, 0}},
                                                     {28, {1.9, 1.12}},
                                                     {40, {2.7, 0}},
                                                     {49, {3.3, 0.63}},
                                                     {58, {3.9, 0}},
                                                     {65, {4.3, 0.36}},
                                                     {72, {4.7, 0}},
                                                     {77, {5, 0.17}},
                                                     {82, {5.3, 0}},
                                                     {96, {5.9, 0}},
                                                     {120, {6.3, 0}}}};

/// The height eases into and out of each peak, along a quarter of a sine wave.
inline Vec2 keyframed_position(double t) {
    for (std::size_t i = 1; i < keyframes.size(); ++i) {
        const Keyframe& from = keyframes[i - 1];
        const Keyframe& to = keyframes[i];
        if (t >= to.time()) continue;
        const double s = (t - from.time()) / (to.time() - from.time());
        return {glm::mix(from.position.x, to.position.x, s),
                from.position.y * cos(s * pi / 2) + to.position.y * sin(s * pi / 2)};
    }
    return keyframes.back().position;
}

}  // namespace motes::collisions
