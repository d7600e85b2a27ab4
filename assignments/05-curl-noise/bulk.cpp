#include "bulk.hpp"

#include "framework/parallel.hpp"

namespace motes::curl_noise::bulk {
namespace {

constexpr double difference_step = 1e-3;
constexpr std::size_t costly_chunk = 256;

double eddy_potential(const Eddies& eddies, Vec2 point, double t) {
    double sum = 0;
    double height = eddies.speed * eddies.size;
    Vec2 scaled = point / eddies.size;
    for (int octave = 0; octave < eddies.octaves; ++octave) {
        sum += height * noise_at(scaled.x, scaled.y, eddies.change * t + 7.37 * octave + 0.4);
        // Turned as well as doubled, so that the layers' lattices do not line up.
        scaled = {1.6 * scaled.x - 1.2 * scaled.y, 1.2 * scaled.x + 1.6 * scaled.y};
        height *= 0.36;
    }
    return sum;
}

/// The potential of a uniform flow.
double uniform_potential(Vec2 velocity, Vec2 point) {
    return velocity.x * point.y - velocity.y * point.x;
}

/// How much of the eddies there is at `point`, from 0 to 1.
double liveliness(const Air& air, Vec2 point) {
    if (air.dish_radius > 0) {
        const double squared = dot(point, point) / (air.dish_radius * air.dish_radius);
        return 1 - squared * squared;
    }
    if (air.wind == Vec2{0, 0}) return 1;
    const Vec2 heading = normalize(air.wind);
    const double across = uniform_potential(heading, point - air.wake_start) / air.wake_width;
    return glm::smoothstep(0.0, air.wake_length, dot(heading, point - air.wake_start)) /
           (1 + across * across * across * across);
}

double air_potential(const Air& air, Vec2 point, double t) {
    const double amount = liveliness(air, point);
    double psi = uniform_potential(air.wind, point);
    if (amount != 0) psi += amount * eddy_potential(air.eddies, point - air.wind * t, t);
    if (air.kind != Air::Kind::ramped_potential) return psi;
    // Along the surface of a moving disc, the potential is that of the disc's own motion.
    Obstacle disc = air.obstacle;
    disc.level += uniform_potential(air.obstacle_velocity, point - disc.centre);
    return ramped_potential(psi, point, disc, ramp);
}

}  // namespace

[[gnu::flatten, gnu::noinline]] double noise_at(double x, double y, double z) {
    return perlin_noise({x, y, z});
}

[[gnu::noinline]] Vec2 air_velocity(const Air& air, Vec2 point, double t) {
    if (air.kind == Air::Kind::plain_noise) {
        const Vec2 noise{eddy_potential(air.eddies, point, t),
                         eddy_potential(air.eddies, point + Vec2{31.4, 17.7}, t)};
        return noise * (3 * liveliness(air, point) / air.eddies.size);
    }
    const Vec2 velocity =
        curl_2d([&air, t](Vec2 at) { return air_potential(air, at, t); }, point, difference_step);
    if (air.kind != Air::Kind::ramped_velocity) return velocity;
    const Obstacle& disc = air.obstacle;
    return velocity * ramp(fmax(0, distance(point, disc.centre) - disc.radius) / disc.reach);
}

void sample_air(SampledFlow& flow, const Air& air, double t) {
    parallel_for(
        flow.velocities.size(),
        [&flow, &air, t](std::size_t i) {
            const Vec2 node{i % flow.columns, i / flow.columns};
            flow.velocities[i] = air_velocity(air, flow.low + node * flow.spacing, t);
        },
        costly_chunk);
}

void drift(std::span<Vec2> motes, const Air& air, double t, double duration, int steps) {
    const VelocityField field = [&air](Vec2 at, double now) { return air_velocity(air, at, now); };
    parallel_for(
        motes.size(),
        [=, &field](std::size_t i) { motes[i] = advect(field, motes[i], t, duration, steps); },
        costly_chunk);
}

void drift_sampled(std::span<Vec2> motes, const SampledFlow& flow, double dt) {
    parallel_for(motes.size(), [=, &flow](std::size_t i) {
        motes[i] = advect([&flow](Vec2 at, double) { return flow(at); }, motes[i], 0, dt, 1);
    });
}

void smear_rows(std::span<double> means, int first_row, const Smear& smear,
                const SampledFlow& flow) {
    // Both work in pixels, with y down.
    const Texture texture = speckle;
    const SteadyField field = [&smear, &flow](Vec2 pixel) {
        const Vec2 flip{1, -1};
        return flip * flow(smear.top_left + flip * pixel * smear.pixel_size);
    };
    parallel_for(
        means.size(),
        [&](std::size_t i) {
            const Vec2 pixel{i % smear.width, first_row + i / smear.width};
            means[i] = line_integral(texture, field, pixel, 1, smear.steps);
        },
        costly_chunk);
}

void blow(std::span<Vec3> flakes, const Eddies& eddies, Vec3 wind, double t, double dt) {
    const VectorPotential psi = [&eddies, t](Vec3 at) {
        // Three far-apart regions of the noise serve as three independent ones.
        const Vec3 p = at / eddies.size;
        const double slide = eddies.change * t;
        return eddies.speed * eddies.size *
               Vec3{noise_at(p.x + slide, p.y, p.z), noise_at(p.x + 31.4, p.y + slide, p.z + 5.6),
                    noise_at(p.x + 9.2, p.y + 47.7, p.z + slide)};
    };
    // Euler will do here: a flake has landed long before its error could show.
    parallel_for(
        flakes.size(),
        [=, &psi](std::size_t i) {
            flakes[i] += (wind + curl_3d(psi, flakes[i], difference_step)) * dt;
        },
        costly_chunk);
}

}  // namespace motes::curl_noise::bulk
