// Backward Euler, linearised once in each substep and solved by conjugate gradients.
#include "cloth.hpp"

namespace motes::cloth {
namespace {

constexpr int substeps = 4;
constexpr int most_iterations = 30;
constexpr double tolerance = 1e-4;

/// One Vec3 for each particle.
using Field = std::vector<Vec3>;

double inner(const Field& a, const Field& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += dot(a[i], b[i]);
    return sum;
}

/// One spring's part of h²K.
struct Block {
    int first;
    int second;
    Vec3 direction;
    double along;
    double across;
};

/// (M + h²K) v = b, for the velocities v at the end of a substep.
class System {
public:
    System(const Cloth& cloth, Vec3 gravity, double h) : particles_(cloth.particles) {
        for (const Particle& particle : particles_) {
            guess_.push_back(particle.pinned ? particle.velocity : particle.velocity + h * gravity);
            right_side_.push_back(particle.mass * guess_.back());
        }
        for (const Spring& spring : cloth.springs) add(spring, h);
    }

    Field solve() const {
        const std::size_t count = particles_.size();
        Field velocities = guess_;
        Field product(count);
        multiply(velocities, product);
        Field residual(count);
        for (std::size_t i = 0; i < count; ++i) residual[i] = right_side_[i] - product[i];

        Field scaled(count);
        divide_by_mass(residual, scaled);
        Field direction = scaled;
        double error = inner(residual, scaled);
        const double enough = tolerance * tolerance * error;
        for (int iteration = 0; iteration < most_iterations && error > enough; ++iteration) {
            multiply(direction, product);
            const double stride = error / inner(direction, product);
            for (std::size_t i = 0; i < count; ++i) {
                velocities[i] += stride * direction[i];
                residual[i] -= stride * product[i];
            }
            divide_by_mass(residual, scaled);
            const double last_error = error;
            error = inner(residual, scaled);
            for (std::size_t i = 0; i < count; ++i)
                direction[i] = scaled[i] + error / last_error * direction[i];
        }
        return velocities;
    }

private:
    void add(const Spring& spring, double h) {
        const Vec3 offset = particles_[spring.first].position - particles_[spring.second].position;
        const double span = length(offset);
        if (span == 0) return;
        const Vec3 direction = offset / span;
        const double tension = spring.stiffness * (span - spring.rest_length);
        right_side_[spring.first] -= h * tension * direction;
        right_side_[spring.second] += h * tension * direction;
        // A squeezed spring would have a negative stiffness across, which the solver cannot take.
        blocks_.push_back({spring.first, spring.second, direction, h * h * spring.stiffness,
                           h * h * std::max(tension, 0.0) / span});
    }

    void multiply(const Field& field, Field& product) const {
        for (std::size_t i = 0; i < field.size(); ++i) product[i] = particles_[i].mass * field[i];
        for (const Block& block : blocks_) {
            const Vec3 difference = field[block.first] - field[block.second];
            const Vec3 lengthwise = dot(difference, block.direction) * block.direction;
            const Vec3 part = block.along * lengthwise + block.across * (difference - lengthwise);
            product[block.first] += part;
            product[block.second] -= part;
        }
    }

    /// Pins get zero, so no iteration can change their velocity.
    void divide_by_mass(const Field& field, Field& scaled) const {
        for (std::size_t i = 0; i < field.size(); ++i)
            scaled[i] = particles_[i].pinned ? Vec3{} : field[i] / particles_[i].mass;
    }

    const std::vector<Particle>& particles_;
    std::vector<Block> blocks_;
    Field guess_;
    Field right_side_;
};

/// Kicks a particle that has ended a substep inside `ball`, just enough to put it on the surface.
void collide(Particle& particle, const Ball& ball, double elapsed, double h) {
    const Vec3 offset = particle.position - (ball.centre + elapsed * ball.velocity);
    const double gap = length(offset) - ball.radius;
    if (gap >= 0 || offset == Vec3{}) return;
    const Vec3 normal = normalize(offset);
    const double kick = -gap / h;

    const Vec3 relative = particle.velocity - ball.velocity;
    const Vec3 sliding = relative - dot(relative, normal) * normal;
    const double speed = length(sliding);
    Vec3 change = kick * normal;
    if (speed > 0) change -= std::min(speed, ball.friction * kick) / speed * sliding;
    particle.velocity += change;
    particle.position += h * change;
}

}  // namespace

Cloth step(Cloth cloth, Vec3 gravity, const std::vector<Ball>& balls, double dt) {
    const double h = dt / substeps;
    for (int done = 1; done <= substeps; ++done) {
        const Field velocities = System(cloth, gravity, h).solve();
        for (std::size_t i = 0; i < velocities.size(); ++i) {
            Particle& particle = cloth.particles[i];
            particle.velocity = velocities[i];
            particle.position += h * velocities[i];
            if (particle.pinned) continue;
            for (const Ball& ball : balls) collide(particle, ball, done * h, h);
        }
    }
    return cloth;
}

Cloth tear(Cloth cloth, double most_strain) {
    Cloth torn{cloth.particles, {}};
    for (const Spring& spring : cloth.springs) {
        const Vec3 offset =
            cloth.particles[spring.second].position - cloth.particles[spring.first].position;
        if (length(offset) <= (1 + most_strain) * spring.rest_length)
            torn.springs.push_back(spring);
    }
    return torn;
}

}  // namespace motes::cloth
