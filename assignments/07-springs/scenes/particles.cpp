#include "particles.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace motes::springs {

void require_one_each(const std::vector<Vec3>& list, std::size_t count, const char* task) {
    if (list.size() == count) return;
    throw std::length_error(
        fmt::format("{} gave a list of {} entries for {} particles", task, list.size(), count));
}

System verlet_step(const Tasks& code, System system, const AccelerationField& field, double dt) {
    const std::size_t count = system.positions.size();
    const auto checked_field = [&field, count](const std::vector<Vec3>& positions) {
        require_one_each(positions, count, "velocity_verlet");
        return field(positions);
    };
    System next = code.velocity_verlet(std::move(system), checked_field, dt);
    for (const auto* list : {&next.positions, &next.velocities, &next.accelerations})
        require_one_each(*list, count, "velocity_verlet");
    return next;
}

void Particles::add(Body body, double mass) {
    system_.positions.push_back(body.position);
    system_.velocities.push_back(body.velocity);
    masses_.push_back(mass);
}

void Particles::step(const Tasks& code, const LoadsAt& loads_at, double dt,
                     const std::vector<Hold>& holds) {
    std::vector<Vec3> velocities = system_.velocities;
    const AccelerationField field = [&](const std::vector<Vec3>& positions) {
        Loads loads = loads_at(positions, velocities);
        std::vector<Vec3> result =
            code.accumulate_forces(std::move(loads.outside), loads.interactions);
        require_one_each(result, masses_.size(), "accumulate_forces");
        for (int i = 0; i < count(); ++i) result[i] *= 1 / masses_[i];
        for (const Hold& hold : holds) result[hold.index] = {};
        return result;
    };
    if (system_.accelerations.empty()) system_.accelerations = field(system_.positions);

    // Verlet's forces know only positions, so damping is given an estimate of the velocities.
    // Those from the start of the step come so late that they would feed the fastest vibrations.
    for (int i = 0; i < count(); ++i) velocities[i] += dt / 2 * system_.accelerations[i];
    for (const Hold& hold : holds) {
        velocities[hold.index] = hold.body.velocity;
        system_.velocities[hold.index] = (hold.body.position - system_.positions[hold.index]) / dt;
    }
    // A copy, so that the particles outlive a task that throws.
    system_ = verlet_step(code, system_, field, dt);
    for (const Hold& hold : holds) {
        system_.positions[hold.index] = hold.body.position;
        system_.velocities[hold.index] = hold.body.velocity;
    }
}

void Particles::rest_on(double y) {
    for (int i = 0; i < count(); ++i) {
        if (!(system_.positions[i].y < y)) continue;
        system_.positions[i].y = y;
        system_.velocities[i] = {};
    }
}

std::optional<FreeBody> Particles::free_body(std::size_t index, const char* rest) const {
    if (index >= masses_.size()) return std::nullopt;
    return FreeBody{positions()[index], velocities()[index], masses_[index], {}, rest};
}

double Particles::kinetic_energy() const {
    double energy = 0;
    for (int i = 0; i < count(); ++i) energy += masses_[i] * dot(velocities()[i], velocities()[i]);
    return energy / 2;
}

Vec3 Particles::momentum() const {
    Vec3 total;
    for (int i = 0; i < count(); ++i) total += masses_[i] * velocities()[i];
    return total;
}

}  // namespace motes::springs
