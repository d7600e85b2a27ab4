// Project 1: a particle system. Write your code in particle_system.cpp; this file is not handed in.
// Units are metres, kilograms and seconds. Particles are points, and pass through one another.
#pragma once

#include <vector>

#include "framework/not_started.hpp"
#include "framework/random.hpp"
#include "framework/vec.hpp"

namespace motes::particle_system {

struct Particle {
    Vec3 position;
    Vec3 velocity;
    double mass = 1;
    double life = 0;  ///< The seconds that it has left.
    int number = 0;   ///< 1 for its emitter's first particle, 2 for the next, and so on.
};

/// Everything behind a plane is solid. The normal has length 1, and points out of the solid.
struct Plane {
    Vec3 point;
    Vec3 normal;
};

/// A solid ball.
struct Sphere {
    Vec3 centre;
    double radius = 0;
};

/// A round plate with no thickness, which can be hit from either side. The normal has length 1.
struct Disc {
    Vec3 centre;
    Vec3 normal;
    double radius = 0;
};

/// Its particle number k is born at the time k / rate.
struct Emitter {
    Vec3 position;
    Vec3 velocity;
    Vec3 spread;      ///< The most that is added to, or taken from, each part of the velocity.
    double rate = 1;  ///< Particles in each second; more than 0.
    double lifetime = 1;
    double mass = 1;
};

/// An emitter's particle, as it is at the moment of its birth. This is written for you.
inline Particle newborn(const Emitter& emitter, int number) {
    Random any(number);
    const Vec3 direction = any.direction3();
    const Vec3 scatter = emitter.spread * direction * any.real();
    return {emitter.position, emitter.velocity + scatter, emitter.mass, emitter.lifetime, number};
}

struct World {
    Vec3 gravity;           ///< An acceleration, in any direction.
    Vec3 wind;              ///< The velocity of the air.
    double drag = 0;        ///< The air's force is this times the square of the speed through it.
    double bounciness = 0;  ///< The share of its speed along the normal that a bounce gives back.
    double friction = 0;    ///< Coulomb's coefficient, for sliding and sticking alike.
    std::vector<Plane> planes;
    std::vector<Sphere> spheres;
    std::vector<Disc> discs;
    std::vector<Emitter> emitters;
};

struct State {
    std::vector<Particle> particles;  ///< The living ones, in any order.
    double time = 0;                  ///< Since the emitters were switched on.
};

/// The particle `dt` seconds later, after gravity, drag and every contact on its way. Only its
/// position and velocity change.
Particle advance(Particle particle, const World& world, double dt);

/// The whole system `dt` seconds later: its particles have moved and aged, those due have been
/// born, and those with no life left are gone.
State step(State state, const World& world, double dt);

}  // namespace motes::particle_system
