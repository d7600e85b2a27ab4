// The integrators that Verlet is compared with, each as a table of coefficients.
#pragma once

#include <array>
#include <functional>

#include "framework/vec.hpp"

namespace motes::springs {

/// A partitioned Butcher tableau. Row s of a matrix says how much of each stage's rate goes into
/// stage s; position and velocity have a matrix each, and share the final weights.
struct Tableau {
    static constexpr int most_stages = 4;
    using Weights = std::array<double, most_stages>;
    using Matrix = std::array<Weights, most_stages>;

    int stages;
    Matrix for_position;
    Matrix for_velocity;  ///< May use its diagonal, since acceleration depends on position alone.
    Weights weights;

    /// One step of the phase vector (position, velocity) of a particle on a line.
    Vec2 advance(Vec2 phase, const std::function<double(double)>& acceleration_at,
                 double dt) const {
        Weights speeds{};
        Weights accelerations{};
        const auto change = [dt](const Weights& shares, const Weights& rates) {
            double sum = 0;
            for (int s = 0; s < most_stages; ++s) sum += shares[s] * rates[s];
            return sum * dt;
        };
        for (int s = 0; s < stages; ++s) {
            accelerations[s] = acceleration_at(phase.x + change(for_position[s], speeds));
            speeds[s] = phase.y + change(for_velocity[s], accelerations);
        }
        return phase + Vec2{change(weights, speeds), change(weights, accelerations)};
    }
};

namespace tableaux {
inline constexpr Tableau::Matrix halfway{{{}, {0.5}}};
inline constexpr Tableau::Matrix classical{{{}, {0.5}, {0, 0.5}, {0, 0, 1}}};

inline constexpr Tableau explicit_euler{1, {}, {}, {1}};
inline constexpr Tableau semi_implicit_euler{1, {}, {{{1}}}, {1}};
inline constexpr Tableau midpoint{2, halfway, halfway, {0, 1}};
inline constexpr Tableau rk4{4, classical, classical, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}};
}  // namespace tableaux

}  // namespace motes::springs
