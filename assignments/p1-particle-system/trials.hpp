// The runs that the checks measure, and that the demos of the same names play.
#pragma once

#include "tasks.hpp"

namespace motes::particle_system {

inline constexpr Vec3 up{0, 1, 0};
inline constexpr Vec3 earth_gravity{0, -9.8, 0};
inline constexpr Plane ground{{0, 0, 0}, up};

struct Trial {
    World world;
    State state;
    int steps = 0;
    double dt = 1.0 / 60;
    std::vector<Vec3> rebounds;  ///< For shots at a target: how each should leave.

    /// A trial with no emitters needs only `advance`.
    void step(const Tasks& code) {
        if (world.emitters.empty()) {
            for (Particle& particle : state.particles) particle = code.advance(particle, world, dt);
        } else {
            state = code.step(std::move(state), world, dt);
        }
    }
    std::vector<Particle> frame() const { return state.particles; }

    void add(Vec3 position, Vec3 velocity, double mass = 1) {
        state.particles.push_back({position, velocity, mass, 100});
    }
};

inline Vec3 any_heading(Random& any) {
    const Vec2 direction = any.direction2();
    return {direction.x, 0, direction.y};
}

/// Through the origin.
inline Plane any_slope(Random& any, double least_degrees, double most_degrees) {
    const double angle = any.real(least_degrees, most_degrees) * pi / 180;
    return {{}, cos(angle) * up + sin(angle) * any_heading(any)};
}

/// The `i`th of 24 speeds, spread evenly over the powers of ten.
inline double speed_among(int i, double slowest, double fastest) {
    return slowest * pow(fastest / slowest, i / 23.0);
}

/// The walls at +x, -x, +y, -y, +z and -z.
inline std::vector<Plane> walls(Vec3 half_size) {
    std::vector<Plane> planes;
    for (const Vec3& axis : {Vec3{1, 0, 0}, up, Vec3{0, 0, 1}})
        planes.insert(planes.end(), {{axis * half_size, -axis}, {-axis * half_size, axis}});
    return planes;
}

/// One emitter owes less than a particle in each step, and one more.
inline Trial two_emitters(int seed) {
    Random any(seed);
    const Vec3 spread{1.5, 1.5, 1.5};
    const Emitter slow{{-1, 0.2, 0}, 4 * up, spread, any.real(25, 45), any.real(0.8, 1.2)};
    const Emitter fast{{1, 0.2, 0}, 6 * up, spread, any.real(70, 100), any.real(1.4, 1.8)};
    return {.world = {.gravity = earth_gravity, .planes = {ground}, .emitters = {slow, fast}},
            .steps = 180};
}

/// Three masses drift with the wind as they start to fall. The fourth is thrown across it.
inline Trial falling(int seed) {
    Random any(seed);
    const Vec3 heading = any_heading(any);
    Trial trial{.world = {.gravity = -any.real(8, 11) * up,
                          .wind = any.real(3, 6) * heading,
                          .drag = any.real(0.03, 0.05)},
                .steps = 480};
    const double light = any.real(0.1, 0.2);
    for (const double mass : {light, 3 * light, 12 * light}) trial.add({}, trial.world.wind, mass);
    trial.add({}, 10 * cross(heading, up), light);
    return trial;
}

inline Trial dropped(int seed) {
    Random any(seed);
    Trial trial{
        .world = {.gravity = earth_gravity, .bounciness = any.real(0.65, 0.85), .planes = {ground}},
        .steps = 720,
        .dt = 1.0 / 120};
    trial.add({-3, any.real(4, 6), 0}, {1, 0, 0});
    return trial;
}

/// The first is aimed straight at a corner.
inline Trial boxed(int seed) {
    Random any(seed);
    const Vec3 half_size = any.vec3(0.8, 1.2);
    Trial trial{.world = {.bounciness = 1, .planes = walls(half_size)}, .steps = 30};
    trial.add({}, 14 * half_size);
    for (int i = 0; i < 24; ++i) {
        const Vec3 position = any.vec3(-0.7, 0.7);
        trial.add(position, speed_among(i, 5, 600) * any.direction3());
    }
    return trial;
}

/// A trough with a lid. The first particle is dropped straight into its crease.
inline Trial wedged(int seed) {
    Random any(seed);
    const double angle = any.real(10, 20) * pi / 180;
    Trial trial{.world = {.gravity = earth_gravity,
                          .bounciness = 0.5,
                          .friction = 0.1,
                          .planes = {{{}, {cos(angle), sin(angle), 0}},
                                     {{}, {-cos(angle), sin(angle), 0}},
                                     {{0, 0, 1}, {0, 0, -1}},
                                     {{0, 0, -1}, {0, 0, 1}},
                                     {3 * up, -up}}},
                .steps = 300};
    trial.add(2.5 * up, {});
    for (int i = 0; i < 24; ++i) {
        const Vec3 position = 2.5 * up + any.vec3(-0.3, 0.3);
        trial.add(position, speed_among(i, 1, 100) * any.direction3());
    }
    return trial;
}

/// A disc cuts a box in two. The first particle is dropped on it.
inline Trial shelved(int seed) {
    Random any(seed);
    Trial trial{.world = {.gravity = earth_gravity,
                          .bounciness = 0.5,
                          .friction = 0.4,
                          .planes = walls({1, 1.5, 1}),
                          .discs = {{{}, any_slope(any, 3, 10).normal, 2}}},
                .steps = 180};
    trial.add(1.4 * up, {});
    for (int i = 0; i < 24; ++i) {
        const Vec3 position = (i % 2 == 0 ? -up : up) + any.vec3(-0.4, 0.4);
        trial.add(position, speed_among(i, 2, 300) * any.direction3());
    }
    return trial;
}

/// Shots at a sphere or a disc at the origin, each worked back from where it lands. Every fourth
/// one passes by.
inline Trial shots(int seed, bool at_a_disc) {
    Random any(seed);
    const double radius = any.real(0.3, 0.5);
    const Vec3 facing = any.direction3();
    Trial trial{.world = {.bounciness = any.real(0.6, 0.9)}, .steps = 30};
    if (at_a_disc) trial.world.discs = {{{}, facing, radius}};
    if (!at_a_disc) trial.world.spheres = {{{}, radius}};
    for (int i = 0; i < 24; ++i) {
        const bool misses = i % 4 == 3;
        const Vec3 normal = at_a_disc ? (i % 2 == 0 ? facing : -facing) : any.direction3();
        const Vec3 along = normalize(cross(normal, any.direction3()));
        const double slant = misses && !at_a_disc ? pi / 2 : any.real(0, 1);
        const double offset = radius * (misses ? any.real(1.2, 1.6) : any.real(0, 0.9));
        const Vec3 spot = at_a_disc ? offset * along : std::max(offset, radius) * normal;
        const double speed = speed_among(i, 5, 300);
        const Vec3 sideways = speed * sin(slant) * along;
        const Vec3 outward = speed * cos(slant) * normal;
        trial.add(spot - any.real(1, 2) * (sideways - outward) / speed, sideways - outward);
        trial.rebounds.push_back(sideways + (misses ? -1 : trial.world.bounciness) * outward);
    }
    return trial;
}

inline Trial shots_at_a_sphere(int seed) {
    return shots(seed, false);
}

inline Trial shots_at_a_disc(int seed) {
    return shots(seed, true);
}

inline Trial skidding(int seed) {
    Random any(seed);
    Trial trial{.world = {.gravity = earth_gravity,
                          .bounciness = 0.5,
                          .friction = any.real(0.2, 0.4),
                          .planes = {ground}},
                .steps = 240};
    const Vec3 heading = normalize(Vec3{1, 0, any.real(0.3, 1)});
    trial.add(0.001 * up, any.real(5, 7) * heading);
    return trial;
}

inline Trial downhill(int seed) {
    Random any(seed);
    const Plane hill = any_slope(any, 30, 40);
    Trial trial{.world = {.gravity = earth_gravity,
                          .bounciness = 0.5,
                          .friction = any.real(0.2, 0.35),
                          .planes = {hill}},
                .steps = 120};
    trial.add(0.001 * hill.normal, {});
    return trial;
}

/// A slope that is too gentle to slide down.
inline Trial settling(int seed) {
    Random any(seed);
    Trial trial{.world = {.gravity = earth_gravity,
                          .bounciness = any.real(0.4, 0.6),
                          .friction = any.real(0.6, 0.8),
                          .planes = {any_slope(any, 10, 20)}},
                .steps = 300};
    trial.add(2 * up, {});
    for (int i = 0; i < 4; ++i) {
        const Vec3 position = 1.5 * up + any.vec3(-0.5, 0.5);
        trial.add(position, any_heading(any));
    }
    return trial;
}

/// The same fountain twice. Each step is one of 1/30 s for the first, and four for the second.
struct TwoRates {
    struct Sighting {
        bool is_fine = false;
        int number = 0;
        Vec3 position;
    };

    Trial coarse;
    Trial fine;
    int steps = 0;

    void step(const Tasks& code) {
        coarse.step(code);
        for (int i = 0; i < 4; ++i) fine.step(code);
    }

    std::vector<Sighting> frame() const {
        std::vector<Sighting> all;
        for (const Trial* run : {&coarse, &fine}) {
            for (const Particle& particle : run->state.particles)
                all.push_back({run == &fine, particle.number, particle.position});
        }
        return all;
    }
};

inline TwoRates two_rates(int seed) {
    Random any(seed);
    const Emitter jet{{-5, 1, 0}, {3, any.real(10, 12), 0}, {1, 1, 1}, any.real(35, 55), 3};
    const World world{.gravity = earth_gravity,
                      .bounciness = 0.5,
                      .friction = 0.3,
                      .planes = {ground},
                      .emitters = {jet}};
    return {{.world = world, .dt = 1.0 / 30}, {.world = world, .dt = 1.0 / 120}, 105};
}

}  // namespace motes::particle_system
