// What the scenes of gravitating bodies share: their forces, their energy and their trails.
#pragma once

#include "framework/history.hpp"
#include "framework/scene.hpp"
#include "particles.hpp"

namespace motes::springs {

/// Gravitation between every pair of particles in the plane z = 0.
struct Gravitation {
    double big_g;
    double softening = 0;  ///< Metres. Keeps the force finite when two pass very close.

    /// The force on the first.
    Vec3 between(const Tasks& code, Vec3 first, double first_mass, Vec3 second,
                 double second_mass) const;
    std::vector<Interaction> interactions(const Tasks& code, const std::vector<Vec3>& positions,
                                          const std::vector<double>& masses) const;
    double energy(const Particles& particles) const;
};

class Trails {
public:
    Trails(const Particles& particles, std::size_t length);

    void extend(const Particles& particles);
    /// Each particle as a ball, of diameter `size` at 1 kg, ahead of its fading trail.
    void draw(Picture& picture, const Particles& particles, double size) const;

private:
    std::vector<History<Place>> trails_;
};

/// Time, energy, momentum and the first particle's position.
Row conserved_row(double t, double energy, const Particles& particles);

}  // namespace motes::springs
