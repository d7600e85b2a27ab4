// A right answer that does its arithmetic in float.
#include "springs.hpp"

namespace motes::springs {

using glm::vec3;

static float single(double number) {
    return static_cast<float>(number);
}

Vec3 anchored_spring(Vec3 position, Vec3 anchor, double k) {
    return single(k) * (vec3(anchor) - vec3(position));
}

ForcePair zero_length_spring(Vec3 first, Vec3 second, double k) {
    return {single(k) * (vec3(second) - vec3(first)), single(k) * (vec3(first) - vec3(second))};
}

Vec3 damped_spring(Body first, Body second, double rest_length, double k, double damping) {
    const vec3 span = vec3(second.position) - vec3(first.position);
    if (length(span) < 1e-6F) return {};
    const vec3 unit = normalize(span);
    const vec3 parting = vec3(second.velocity) - vec3(first.velocity);
    return single(k) * (span - single(rest_length) * unit) +
           single(damping) * dot(parting, unit) * unit;
}

Vec3 pair_gravitation(Vec3 first, double first_mass, Vec3 second, double second_mass,
                      double big_g) {
    const vec3 span = vec3(second) - vec3(first);
    const float squared = dot(span, span);
    if (squared < 1e-12F) return {};
    return single(big_g) * single(first_mass) * single(second_mass) / squared * normalize(span);
}

std::vector<Vec3> accumulate_forces(std::vector<Vec3> forces,
                                    const std::vector<Interaction>& interactions) {
    for (auto pair = interactions.rbegin(); pair != interactions.rend(); ++pair) {
        forces[pair->second] = vec3(forces[pair->second]) - vec3(pair->on_first);
        forces[pair->first] = vec3(forces[pair->first]) + vec3(pair->on_first);
    }
    return forces;
}

System velocity_verlet(System system, const AccelerationField& accelerations_at, double dt) {
    const float h = single(dt);
    const auto kick = [&] {
        for (std::size_t i = 0; i < system.velocities.size(); ++i) {
            system.velocities[i] =
                vec3(system.velocities[i]) + 0.5F * h * vec3(system.accelerations[i]);
        }
    };
    kick();
    for (std::size_t i = 0; i < system.positions.size(); ++i)
        system.positions[i] = vec3(system.positions[i]) + h * vec3(system.velocities[i]);
    system.accelerations = accelerations_at(system.positions);
    kick();
    return system;
}

Body scripted_body(const Path& path, double t, double h) {
    const float after = single(t) + single(h);
    const float before = single(t) - single(h);
    return {vec3(path(single(t))), (vec3(path(after)) - vec3(path(before))) * 0.5F / single(h)};
}

Cloth build_cloth(int columns, int rows, double spacing) {
    Cloth cloth;
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        cloth.positions.emplace_back(single(spacing) * vec3(i % columns, -row, 0));
    }
    // Every partner lies within two spacings, and nothing else does.
    for (int i = 0; i < columns * rows; ++i) {
        for (int j = 0; j < i; ++j) {
            const float gap = distance(vec3(cloth.positions[i]), vec3(cloth.positions[j]));
            if (gap < 2.1F * single(spacing)) cloth.springs.push_back({i, j, gap});
        }
    }
    return cloth;
}

}  // namespace motes::springs
