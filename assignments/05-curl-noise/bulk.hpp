// The demos' loops. They are compiled together with your functions, so that they run at full speed.
#pragma once

#include <span>
#include <vector>

#include "curl_noise.hpp"

namespace motes::curl_noise::bulk {

/// Layers of noise, each with eddies half the size of the last.
struct Eddies {
    double speed = 1;   ///< m/s, roughly.
    double size = 1;    ///< Of the largest, in metres.
    double change = 0;  ///< How many times a second the pattern is renewed.
    int octaves = 1;
};

/// A flat flow: a wind, and the eddies that it carries.
struct Air {
    enum class Kind { curl, plain_noise, ramped_potential, ramped_velocity };

    Kind kind = Kind::curl;
    Eddies eddies;
    Vec2 wind;
    /// With a wind, the eddies grow over `wake_length` downwind of `wake_start`.
    Vec2 wake_start;
    double wake_length = 1;
    double wake_width = 100;
    double dish_radius = 0;  ///< If above zero, the eddies die away at this distance from (0, 0).
    Obstacle obstacle{};     ///< For the ramped kinds.
    Vec2 obstacle_velocity;
};

/// A flow sampled on a grid, for when there are far more particles than eddies.
struct SampledFlow {
    Vec2 low;
    double spacing = 1;
    int columns = 2;
    int rows = 2;
    std::vector<Vec2> velocities;

    /// Interpolated; beyond the grid, as at its edge.
    Vec2 operator()(Vec2 point) const {
        // In this order the comparisons also turn NaN into 0.
        const auto bounded = [](double x, double most) {
            return x > 0 ? (x < most ? x : most) : 0;
        };
        const double x = bounded((point.x - low.x) * (1 / spacing), columns - 1.001);
        const double y = bounded((point.y - low.y) * (1 / spacing), rows - 1.001);
        const Vec2* below = velocities.data() + int(y) * columns + int(x);
        const Vec2* above = below + columns;
        return mix(mix(below[0], below[1], x - int(x)), mix(above[0], above[1], x - int(x)),
                   y - int(y));
    }
};

/// The pixels of a picture, in rows from the top, and how far to smear each.
struct Smear {
    Vec2 top_left;
    double pixel_size = 1;
    int width = 0;
    int steps = 0;
};

/// One copy of the noise with all its helpers inlined, which is quicker to compile than many.
double noise_at(double x, double y, double z);
Vec2 air_velocity(const Air& air, Vec2 point, double t);
void sample_air(SampledFlow& flow, const Air& air, double t);
void drift(std::span<Vec2> motes, const Air& air, double t, double duration, int steps);
void drift_sampled(std::span<Vec2> motes, const SampledFlow& flow, double dt);
/// Fills `means` with the pixels from `first_row` on, for a texture of white noise from 0 to 1.
void smear_rows(std::span<double> means, int first_row, const Smear& smear,
                const SampledFlow& flow);
void blow(std::span<Vec3> flakes, const Eddies& eddies, Vec3 wind, double t, double dt);

/// White noise from 0 to 1, the same all over each unit square.
inline double speckle(Vec2 point) {
    auto bits = static_cast<unsigned>(lrint(point.x) * 73856093 ^ lrint(point.y) * 19349663);
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 15U) * 0x9e3779b1U;
    return bits * 0x1p-32;
}

}  // namespace motes::curl_noise::bulk
