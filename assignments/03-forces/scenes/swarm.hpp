// Many particles that are born at a steady rate and die.
#pragma once

#include <functional>

#include "framework/random.hpp"
#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::forces {

/// For a `count` parameter whose slider ends at `high`. Only a crowd is worth fitting to the
/// machine.
inline Range count_range(double high) {
    return {.low = 10,
            .high = high,
            .least = 1,
            .most = 4e6,
            .logarithmic = true,
            .fits_machine = high > 10'000};
}

class Swarm {
public:
    std::vector<Particle> particles;

    /// Retires the dead and makes what is due, at the rate that keeps about `count` alive.
    void renew(const Tasks& code, int count, double mean_life, double dt,
               const std::function<Particle(Random&)>& make);

    Row row(double t) const;
    Readout population() const;

private:
    Random random_{1};
    double owed_ = 0;
};

/// Where a source on the ground goes: towards the pointer while that is held, within `reach` of
/// the origin.
Vec3 dragged(Vec3 source, const Pointer& pointer, double reach);

/// A point in the unit disc of the plane y = 0.
Vec3 on_disc(Random& any);

}  // namespace motes::forces
