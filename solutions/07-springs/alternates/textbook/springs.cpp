// A right answer that follows a textbook's formulas, and builds its results afresh.
#include "springs.hpp"

namespace motes::springs {

Vec3 anchored_spring(Vec3 position, Vec3 anchor, double k) {
    return k * anchor - k * position;
}

ForcePair zero_length_spring(Vec3 first, Vec3 second, double k) {
    return {anchored_spring(first, second, k), anchored_spring(second, first, k)};
}

Vec3 damped_spring(Body first, Body second, double rest_length, double k, double damping) {
    if (first.position == second.position) return Vec3(0);
    const Vec3 x = first.position - second.position;
    const Vec3 v = first.velocity - second.velocity;
    return -(k * (1 - rest_length / length(x)) + damping * dot(v, x) / dot(x, x)) * x;
}

Vec3 pair_gravitation(Vec3 first, double first_mass, Vec3 second, double second_mass,
                      double big_g) {
    const double cubed = pow(distance(first, second), 3) + 1e-12;
    return big_g * first_mass * second_mass * (second - first) / cubed;
}

std::vector<Vec3> accumulate_forces(std::vector<Vec3> forces,
                                    const std::vector<Interaction>& interactions) {
    int index = 0;
    for (Vec3& total : forces) {
        for (const Interaction& pair : interactions)
            total += ((pair.first == index) - (pair.second == index)) * pair.on_first;
        ++index;
    }
    return forces;
}

System velocity_verlet(System system, const AccelerationField& accelerations_at, double dt) {
    const std::vector<Vec3> before = accelerations_at(system.positions);
    for (std::size_t i = 0; i < before.size(); ++i)
        system.positions[i] += system.velocities[i] * dt + 0.5 * before[i] * dt * dt;
    const std::vector<Vec3> after = accelerations_at(system.positions);
    for (std::size_t i = 0; i < after.size(); ++i)
        system.velocities[i] += 0.5 * (before[i] + after[i]) * dt;
    return {system.positions, system.velocities, after};
}

Body scripted_body(const Path& path, double t, double h) {
    const Vec3 now = path(t);
    const Vec3 ahead = (path(t + h) - now) / h;
    const Vec3 behind = (now - path(t - h)) / h;
    return {now, (ahead + behind) / 2};
}

Cloth build_cloth(int columns, int rows, double spacing) {
    Cloth cloth;
    cloth.positions.resize(columns * rows);
    for (int c = 0; c < columns; ++c) {
        for (int r = 0; r < rows; ++r) {
            const int i = r * columns + c;
            cloth.positions[i] = spacing * Vec3(c, -r, 0);
            for (int skip = 1; skip <= 2; ++skip) {
                if (c >= skip) cloth.springs.push_back({i, i - skip, skip * spacing});
                if (r >= skip) cloth.springs.push_back({i - skip * columns, i, skip * spacing});
            }
            if (c == 0 || r == 0) continue;
            cloth.springs.push_back({i, i - columns - 1, sqrt(2) * spacing});
            cloth.springs.push_back({i - 1, i - columns, sqrt(2) * spacing});
        }
    }
    return cloth;
}

}  // namespace motes::springs
