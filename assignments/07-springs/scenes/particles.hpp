// Point masses, moved by the student's accumulate_forces and velocity_verlet.
#pragma once

#include <memory>

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::springs {

/// What acts on particles: a force from outside for each, and their interactions.
struct Loads {
    std::vector<Vec3> outside;
    std::vector<Interaction> interactions;
};

/// A particle that forces do not move, and where it is to be at the end of the step.
struct Hold {
    int index;
    Body body;
};

/// Throws std::length_error, naming `task`, unless `list` has one entry for each particle.
void require_one_each(const std::vector<Vec3>& list, std::size_t count, const char* task);

/// The student's Verlet step, whose result is safe to index.
System verlet_step(const Tasks& code, System system, const AccelerationField& field, double dt);

class Particles {
public:
    using LoadsAt = std::function<Loads(const std::vector<Vec3>& positions,
                                        const std::vector<Vec3>& velocities)>;

    void add(Body body, double mass);
    void step(const Tasks& code, const LoadsAt& loads_at, double dt,
              const std::vector<Hold>& holds = {});

    /// Stops any particle that has sunk below the height `y`.
    void rest_on(double y);

    int count() const { return static_cast<int>(masses_.size()); }
    const std::vector<Vec3>& positions() const { return system_.positions; }
    const std::vector<Vec3>& velocities() const { return system_.velocities; }
    const std::vector<double>& masses() const { return masses_; }
    /// With `rest` for all but the `forces` that the caller adds.
    std::optional<FreeBody> free_body(std::size_t index, const char* rest) const;
    double kinetic_energy() const;
    Vec3 momentum() const;

private:
    System system_;  // has no accelerations until the first step
    std::vector<double> masses_;
};

}  // namespace motes::springs
