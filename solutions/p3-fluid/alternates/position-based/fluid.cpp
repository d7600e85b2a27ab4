// Position-based fluids (Macklin and Müller, 2013). It has other kernels than the reference, a grid
// of linked lists, and walls that only clamp.
#include "fluid.hpp"

namespace motes::fluid {
namespace {

constexpr double reach_in_spacings = 2;
constexpr double spacings_in_a_substep = 0.25;
constexpr int iterations = 3;
constexpr double relaxation = 0.5;
constexpr double smoothing = 0.05;

using Neighbours = std::vector<std::vector<int>>;

/// Of the spiky kernel, whose slope does not vanish as two particles meet.
Vec2 spiky_gradient(Vec2 offset, double reach) {
    const double distance = length(offset);
    if (distance == 0 || distance >= reach) return {0, 0};
    const double left = 1 - distance / reach;
    return -30 / (pi * reach * reach * reach) * left * left / distance * offset;
}

/// The area of a particle, such that a square lattice sums to exactly 1 with this kernel.
double particle_area(double spacing, double reach) {
    double sum = 0;
    for (int x = -4; x <= 4; ++x) {
        for (int y = -4; y <= 4; ++y) sum += kernel(spacing * hypot(x, y), reach);
    }
    return 1 / sum;
}

void find_neighbours(const std::vector<Vec2>& points, Vec2 size, double reach, Neighbours& found) {
    const int columns = static_cast<int>(size.x / reach) + 1;
    const int rows = static_cast<int>(size.y / reach) + 1;
    std::vector<int> first(columns * rows, -1);
    std::vector<int> next(points.size());
    found.resize(points.size());
    // Each point meets those that were filed before it, so each pair is found once.
    for (int i = 0; i < static_cast<int>(points.size()); ++i) {
        found[i].clear();
        const int column = std::clamp(static_cast<int>(points[i].x / reach), 0, columns - 1);
        const int row = std::clamp(static_cast<int>(points[i].y / reach), 0, rows - 1);
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns - 1); ++x) {
                for (int j = first[y * columns + x]; j >= 0; j = next[j]) {
                    const Vec2 offset = points[i] - points[j];
                    if (dot(offset, offset) >= reach * reach) continue;
                    found[i].push_back(j);
                    found[j].push_back(i);
                }
            }
        }
        next[i] = first[row * columns + column];
        first[row * columns + column] = i;
    }
}

/// Density over rest density.
double fullness(const std::vector<Vec2>& points, int i, const std::vector<int>& near, double area,
                double reach) {
    double sum = kernel(0, reach);
    for (const int j : near) sum += kernel(distance(points[i], points[j]), reach);
    return area * sum;
}

/// One Jacobi iteration of "no particle is denser than at rest".
void relieve_crowding(std::vector<Vec2>& points, const Neighbours& neighbours, double area,
                      double reach) {
    std::vector<Vec2> moves(points.size());
    std::vector<Vec2> gradients;
    for (int i = 0; i < static_cast<int>(points.size()); ++i) {
        const double excess = fullness(points, i, neighbours[i], area, reach) - 1;
        if (excess <= 0) continue;
        gradients.clear();
        Vec2 own;
        double squares = 0;
        for (const int j : neighbours[i]) {
            gradients.push_back(area * spiky_gradient(points[i] - points[j], reach));
            own += gradients.back();
            squares += dot(gradients.back(), gradients.back());
        }
        const double lambda = -relaxation * excess / (squares + dot(own, own) + 0.1 / area);
        moves[i] += lambda * own;
        for (std::size_t k = 0; k < gradients.size(); ++k)
            moves[neighbours[i][k]] -= lambda * gradients[k];
    }
    for (std::size_t i = 0; i < points.size(); ++i) points[i] += moves[i];
}

void clamp_to_tank(std::vector<Vec2>& points, const Tank& tank) {
    const Vec2 gap(tank.spacing / 2);
    for (Vec2& point : points) point = clamp(point, gap, tank.size - gap);
}

}  // namespace

double kernel(double distance, double reach) {
    const double left = fmax(1 - distance * distance / (reach * reach), 0);
    return 4 / (pi * reach * reach) * left * left * left;
}

std::vector<double> densities(const std::vector<Particle>& particles, Tank tank) {
    const double reach = reach_in_spacings * tank.spacing;
    const double area = particle_area(tank.spacing, reach);
    std::vector<Vec2> points;
    for (const Particle& particle : particles) points.push_back(particle.position);
    Neighbours neighbours;
    find_neighbours(points, tank.size, reach, neighbours);
    std::vector<double> result;
    for (int i = 0; i < static_cast<int>(points.size()); ++i)
        result.push_back(tank.rest_density * fullness(points, i, neighbours[i], area, reach));
    return result;
}

std::vector<Particle> step(std::vector<Particle> particles, Tank tank, double dt) {
    const double reach = reach_in_spacings * tank.spacing;
    const double area = particle_area(tank.spacing, reach);
    const int count = static_cast<int>(particles.size());
    const int substeps =
        1 + static_cast<int>(dt * tank.flow_speed / (spacings_in_a_substep * tank.spacing));
    const double h = dt / substeps;
    std::vector<Vec2> points(count);
    std::vector<Vec2> velocities(count);
    Neighbours neighbours;
    for (int substep = 0; substep < substeps; ++substep) {
        for (int i = 0; i < count; ++i)
            points[i] = particles[i].position + h * (particles[i].velocity + h * tank.gravity);
        clamp_to_tank(points, tank);
        find_neighbours(points, tank.size, reach, neighbours);
        for (int iteration = 0; iteration < iterations; ++iteration) {
            relieve_crowding(points, neighbours, area, reach);
            clamp_to_tank(points, tank);
        }
        for (int i = 0; i < count; ++i) velocities[i] = (points[i] - particles[i].position) / h;
        for (int i = 0; i < count; ++i) {
            Vec2 drift;
            for (const int j : neighbours[i])
                drift +=
                    kernel(distance(points[i], points[j]), reach) * (velocities[j] - velocities[i]);
            particles[i] = {points[i], velocities[i] + smoothing * area * drift};
        }
    }
    return particles;
}

}  // namespace motes::fluid
