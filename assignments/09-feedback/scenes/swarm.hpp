// Particles that live on the GPU: stepped by the scaffold with the student's parts, and drawn
// straight from their buffer.
#pragma once

#include <memory>

#include "framework/scene.hpp"
#include "parts.hpp"

namespace motes::feedback {

/// How a swarm glows. A particle goes through the three colours in its lifetime.
struct Glow {
    Colour young;
    Colour middle;
    Colour old;
    double lifetime = 1;
    double light = 1;  ///< The brightness of the whole swarm, however many particles share it.
    double size = 1.5;
};

class Swarm {
public:
    /// `given` is the GLSL of the functions that the student's `file` is promised.
    Swarm(const Module& answer, const std::string& file, const std::string& given,
          const std::vector<Particle>& particles);
    Swarm(const Swarm&) = delete;
    Swarm& operator=(const Swarm&) = delete;

    const Scaffold& scaffold() const { return scaffold_; }
    void step();
    void render(const Viewport& viewport, const Glow& glow) const;
    /// The time of a step beside the CPU's, and anything that is amiss.
    void describe(Picture& picture) const;

private:
    /// The student's parts, with the framework's standing in for those not started.
    Parts completed_parts(const Module& answer);

    std::vector<std::string> stand_ins_;
    Scaffold scaffold_;
    gl::Program painter_;
    int count_;
    double cpu_seconds_;
    double gpu_seconds_ = 0;
    int steps_ = 0;
    gl::LeftOn left_on_;
};

/// GLSL for `vec3 random3(int particle)`: three numbers from 0 to 1.
extern const char* const random_glsl;

inline constexpr Range count_range{1000, 2e6, 1, 1e7, true, true};

}  // namespace motes::feedback
