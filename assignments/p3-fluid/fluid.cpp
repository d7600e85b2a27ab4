#include "fluid.hpp"

namespace motes::fluid {

double kernel(double distance, double reach) {
    not_started();
}

std::vector<double> densities(const std::vector<Particle>& particles, Tank tank) {
    not_started();
}

std::vector<Particle> step(std::vector<Particle> particles, Tank tank, double dt) {
    not_started();
}

}  // namespace motes::fluid
