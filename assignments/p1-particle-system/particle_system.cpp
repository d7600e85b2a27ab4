// README.md says how it must behave. The design is yours: add whatever helpers you like.
#include "particle_system.hpp"

namespace motes::particle_system {

Particle advance(Particle particle, const World& world, double dt) {
    not_started();
}

State step(State state, const World& world, double dt) {
    not_started();
}

}  // namespace motes::particle_system
