#include "fixture.hpp"

namespace motes::feedback {

std::vector<Particle> particles_in(const Values& in) {
    std::vector<Particle> particles;
    for (std::size_t i = 0; i < in["position"].size(); ++i) {
        particles.push_back({in["position"].item<Vec3>(i), in["velocity"].item<Vec3>(i),
                             static_cast<float>(in["age"].item<double>(i))});
    }
    return particles;
}

void add_particles(Values& values, const std::string& prefix, const std::vector<Particle>& all) {
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<double> ages;
    for (const Particle& particle : all) {
        positions.emplace_back(particle.position);
        velocities.emplace_back(particle.velocity);
        ages.push_back(particle.age);
    }
    values.quantities.emplace_back(prefix + "position", positions);
    values.quantities.emplace_back(prefix + "velocity", velocities);
    values.quantities.emplace_back(prefix + "age", ages);
}

Values as_values(const std::string& prefix, const std::vector<Particle>& particles) {
    Values values;
    add_particles(values, prefix, particles);
    return values;
}

std::vector<Particle> any_particles(Random& any, int count) {
    std::vector<Particle> particles(count);
    for (Particle& particle : particles) {
        particle = {any.vec3(-2, 2), any.vec3(-3, 3), static_cast<float>(any.real(0.1, 1))};
    }
    return particles;
}

}  // namespace motes::feedback
