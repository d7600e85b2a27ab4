#include "handling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace motes::cloth {

void require_all_particles(const Cloth& cloth, std::size_t count, const char* function) {
    if (cloth.particles.size() != count) {
        throw std::length_error(fmt::format("{} was given {} particles, and returned {}", function,
                                            count, cloth.particles.size()));
    }
    for (const Spring& spring : cloth.springs) {
        for (const int end : {spring.first, spring.second}) {
            if (end >= 0 && end < std::ssize(cloth.particles)) continue;
            throw std::out_of_range(
                fmt::format("{} joined particle {}, and the last is {}", function, end, count - 1));
        }
    }
}

void blow(Trial& sheet, Vec3 wind, double t) {
    std::vector<Particle>& particles = sheet.cloth.particles;
    const int last = sheet.size - 1;
    const auto at = [&](int column, int row) {
        return particles[std::clamp(row, 0, last) * sheet.size + std::clamp(column, 0, last)]
            .position;
    };
    for (int i = 0; i < sheet.size * sheet.size; ++i) {
        Particle& particle = particles[i];
        if (particle.pinned) continue;
        const int column = i % sheet.size;
        const int row = i / sheet.size;
        const Vec3 area = cross(at(column + 1, row) - at(column - 1, row),
                                at(column, row + 1) - at(column, row - 1));
        const Vec3 normal = area / (length(area) + 1e-12);
        const Vec3 x = particle.position;
        const double eddy = sin(7 * x.x + 3 * x.y - 9 * t) + 0.5 * sin(4 * x.x - 6 * x.y - 3.1 * t);
        const Vec3 airflow = wind + Vec3{0, 0, 0.25 * length(wind) * eddy} - particle.velocity;

        // Air resists a sheet far more across it than along it. It can never overshoot the wind.
        const double exposure = (length(airflow) + 0.5) * sheet.dt;
        const Vec3 across = dot(airflow, normal) * normal;
        particle.velocity +=
            (1 - exp(-2 * exposure)) * across + (1 - exp(-0.4 * exposure)) * (airflow - across);
    }
}

void Hand::follow(const Pointer& pointer, std::vector<Particle>& particles) {
    if (pointer.held && !index_) take_nearest(pointer, particles);
    if (!index_) return;
    Particle& held = particles[*index_];
    held.pinned = pointer.held;
    if (!pointer.held) {
        index_.reset();
        return;
    }
    constexpr double top_speed = 5;
    target_ = pointer.level_with(target_);
    const Vec3 velocity = 15 * (target_ - held.position);
    held.velocity = velocity * top_speed / std::max(top_speed, length(velocity));
}

void Hand::take_nearest(const Pointer& pointer, const std::vector<Particle>& particles) {
    double nearest = 0.15;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 position = particles[i].position;
        const double gap = distance(position, pointer.level_with(position));
        if (particles[i].pinned || !(gap < nearest)) continue;
        nearest = gap;
        index_ = i;
        target_ = position;
    }
}

std::optional<FreeBody> free_body_in(const Trial& trial, std::size_t index) {
    if (index >= trial.cloth.particles.size()) return std::nullopt;
    const Particle& one = trial.cloth.particles[trial.cloth.particles.size() - 1 - index];
    return FreeBody{one.position,
                    one.velocity,
                    one.mass,
                    {{"weight", one.mass * trial.gravity}},
                    "springs and contact"};
}

}  // namespace motes::cloth
