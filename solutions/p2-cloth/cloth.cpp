#include "cloth.hpp"

namespace motes::cloth {

// BEGIN HELPER
// Position-based dynamics with compliance (XPBD), in substeps.
namespace {

// For the same work, substeps leave far less stretch than sweeps do. A second sweep runs backwards,
// so that neither end of the list is favoured.
constexpr int substeps = 12;
constexpr int sweeps = 2;

/// A spring, with what the sweeps of one substep need.
struct Constraint {
    int first;
    int second;
    double rest_length;
    double first_weight;  ///< One over its mass, as is the second's.
    double second_weight;
    double compliance;  ///< 1 / (k h²).
    double multiplier;  ///< The push so far in this substep, times h².
};

/// A pin is as if infinitely heavy.
double inverse_mass(const Particle& particle) {
    return particle.pinned ? 0 : 1 / particle.mass;
}

std::vector<Constraint> constraints_of(const Cloth& cloth, double h) {
    std::vector<Constraint> constraints;
    constraints.reserve(cloth.springs.size());
    for (const Spring& spring : cloth.springs) {
        const double first_weight = inverse_mass(cloth.particles[spring.first]);
        const double second_weight = inverse_mass(cloth.particles[spring.second]);
        const double compliance = 1 / (spring.stiffness * h * h);
        constraints.push_back({spring.first, spring.second, spring.rest_length, first_weight,
                               second_weight, compliance, 0});
    }
    return constraints;
}

/// Moves the two ends until the push that moved them is the one that Hooke's law asks for.
void relax(Constraint& spring, std::vector<Vec3>& positions) {
    Vec3& first = positions[spring.first];
    Vec3& second = positions[spring.second];
    const Vec3 offset = first - second;
    const double spring_length = length(offset);
    if (spring_length == 0) return;

    const double stretch = spring_length - spring.rest_length;
    const double change = -(stretch + spring.compliance * spring.multiplier) /
                          (spring.first_weight + spring.second_weight + spring.compliance);
    spring.multiplier += change;
    const Vec3 push = change / spring_length * offset;
    first += spring.first_weight * push;
    second -= spring.second_weight * push;
}

/// Where a particle ends a substep in which it tried to go from `from` to `to`. The ball is where
/// it will be by then.
Vec3 kept_outside(const Ball& ball, Vec3 from, Vec3 to, double h) {
    const Vec3 offset = to - ball.centre;
    const double squared = dot(offset, offset);
    if (squared >= ball.radius * ball.radius || squared == 0) return to;
    const Vec3 normal = offset / sqrt(squared);
    const double depth = ball.radius - sqrt(squared);

    // The depth stands for the normal force, so it sets how much of the slip friction can undo.
    const Vec3 moved = to - from - ball.velocity * h;
    const Vec3 slip = moved - dot(moved, normal) * normal;
    const double grip = ball.friction * depth;
    const Vec3 undone = length(slip) <= grip ? slip : grip * normalize(slip);
    return to + depth * normal - undone;
}

/// Where each particle would be after `h` if no spring or ball acted on it.
void predict(const std::vector<Particle>& particles, Vec3 gravity, double h,
             std::vector<Vec3>& positions) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Particle& particle = particles[i];
        const Vec3 velocity = particle.velocity + (particle.pinned ? Vec3{} : gravity * h);
        positions[i] = particle.position + velocity * h;
    }
}

void relax_all(std::vector<Constraint>& constraints, std::vector<Vec3>& positions) {
    for (Constraint& spring : constraints) spring.multiplier = 0;
    const std::size_t count = constraints.size();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t i = 0; i < count; ++i)
            relax(constraints[sweep % 2 == 0 ? i : count - 1 - i], positions);
    }
}

/// Ends a substep. The velocity is whatever takes the particle to where it may go.
void arrive(Particle& particle, Vec3 position, const std::vector<Ball>& balls, double h) {
    if (!particle.pinned) {
        for (const Ball& ball : balls)
            position = kept_outside(ball, particle.position, position, h);
        particle.velocity = (position - particle.position) / h;
    }
    particle.position = position;
}

}  // namespace
// END HELPER

Cloth step(Cloth cloth, Vec3 gravity, const std::vector<Ball>& balls, double dt) {
    // BEGIN SOLUTION
    const double h = dt / substeps;
    std::vector<Constraint> constraints = constraints_of(cloth, h);
    std::vector<Vec3> positions(cloth.particles.size());
    std::vector<Ball> moved_balls = balls;
    for (int substep = 0; substep < substeps; ++substep) {
        predict(cloth.particles, gravity, h, positions);
        relax_all(constraints, positions);
        for (Ball& ball : moved_balls) ball.centre += ball.velocity * h;
        for (std::size_t i = 0; i < positions.size(); ++i)
            arrive(cloth.particles[i], positions[i], moved_balls, h);
    }
    return cloth;
    // END SOLUTION
}

Cloth tear(Cloth cloth, double most_strain) {
    // BEGIN SOLUTION
    std::erase_if(cloth.springs, [&](const Spring& spring) {
        const double spring_length = distance(cloth.particles[spring.first].position,
                                              cloth.particles[spring.second].position);
        const double strain = (spring_length - spring.rest_length) / spring.rest_length;
        return strain > most_strain;
    });
    return cloth;
    // END SOLUTION
}

}  // namespace motes::cloth
