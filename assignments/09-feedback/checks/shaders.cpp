// The update shaders, each run for one step in the scaffold with the framework's general parts.
#include <optional>

#include "fixture.hpp"

namespace motes::feedback {
namespace {

// Polynomials only: drivers agree on those to the last few bits, and on sines far less.
const gl::ShaderSource given_functions{"the check's functions", R"(#version 330 core
uniform vec3 check_launch;
uniform vec3 check_swirl;
uniform vec3 check_bend;
vec3 launch_velocity(int particle) { return check_launch + vec3(particle, 0, 0); }
vec3 potential(vec3 p) { return check_swirl * p.zxy + check_bend * p.yzx * p.yzx * (p.yzx + p.zxy); }
void recycle(inout vec3 place, inout float age) {})"};

/// Every input that is not a list is the uniform of that name.
void set_uniforms(const Scaffold& scaffold, const Values& in) {
    for (const Quantity& input : in.quantities) {
        const char* name = input.name == "launch_velocity(0)" ? "check_launch"
                           : input.name == "swirl"            ? "check_swirl"
                           : input.name == "bend"             ? "check_bend"
                                                              : input.name.c_str();
        if (input.is_list) continue;
        if (input.kind == Quantity::Kind::whole) {
            scaffold.set(name, input.whole());
        } else if (input.width == 3) {
            scaffold.set(name, glm::vec3(input.vec3()));
        } else {
            scaffold.set(name, static_cast<float>(input.real()));
        }
    }
}

/// The scaffold lasts for all of a worker's cases, since compiling is most of the work.
auto one_step_of(const std::string& file) {
    const auto kept = std::make_shared<std::optional<Scaffold>>();
    return reporting_errors([file, kept](const Module& answer, const Values& in) {
        std::optional<Scaffold>& scaffold = *kept;
        if (!scaffold) {
            scaffold.emplace(
                gl::general_parts<Particle>(particle_layout()),
                std::vector<gl::ShaderSource>{{file, answer.file(file)}, given_functions});
        }
        scaffold->start(particles_in(in));
        set_uniforms(*scaffold, in);
        scaffold->step();
        return as_values("new_", scaffold->read(static_cast<int>(in["age"].size())));
    });
}

Values update_case(const std::vector<Particle>& particles, const Values& uniforms) {
    Values in = as_values("", particles);
    for (const Quantity& uniform : uniforms.quantities) in.quantities.push_back(uniform);
    return in;
}

/// Single precision, and a difference of two heights or potentials, need more than the default.
constexpr double float_tolerance = 5e-5;

/// With places of about `length`, and ages of about `time`.
std::vector<Particle> any_particles_in(Random& any, int count, double length, double time) {
    std::vector<Particle> particles = any_particles(any, count);
    for (Particle& particle : particles) {
        particle.position *= length;
        particle.velocity *= length / time;
        particle.age *= static_cast<float>(time);
    }
    return particles;
}

Values any_drop(Any& any) {
    const double g = any.size(1, 10);
    const double dt = any.size(0.2, 0.5);
    const int k = any.count(1, 6);
    return update_case(any_particles_in(any, 2, g * pow(k * dt, 2), dt),
                       {{"g", g}, {"dt", dt}, {"k", k}});
}

void check_warm_up(Checks& checks) {
    checks.add("warm_up", "one step")
        .example(update_case({{{1, 10, 2}, {3, 0, 4}, 0}}, {{"g", 8.0}, {"dt", 0.5}, {"k", 2}}))
        .cases_of_any_size(4, any_drop)
        .probe(one_step_of("warm_up.vert"))
        .within(float_tolerance);
}

Values round_fountain(const std::vector<Particle>& particles, double drag,
                      double floor_height = 0) {
    return update_case(particles, {{"dt", 0.5},
                                   {"gravity", Vec3{0, -10, 0}},
                                   {"drag", drag},
                                   {"floor_height", floor_height},
                                   {"bounciness", 0.5},
                                   {"lifetime", 4.0},
                                   {"nozzle", Vec3{0, 1, 0}},
                                   {"launch_velocity(0)", Vec3{1, 8, 0}}});
}

enum class Fate { flies, bounces, respawns, both };

/// The first particle flies and the others meet `fate`, each by a wide margin.
Values any_fountain(Any& any, Fate fate) {
    const bool bounces = fate == Fate::bounces || fate == Fate::both;
    const bool respawns = fate == Fate::respawns || fate == Fate::both;
    const double speed = any.size(1, 1);
    const double time = any.size(1, 1);
    const double length = speed * time;
    const double dt = time * any.real(0.15, 0.25);
    const double floor_height = length * any.real(-1, 1);
    const double lifetime = time * any.real(2, 4);
    std::vector<Particle> particles =
        any_particles_in(any, respawns ? any.count(3, 3, 300) : 3, length, time);
    for (Particle& particle : particles) {
        particle.position.y = floor_height + length * any.real(2, 4);
        if (&particle == particles.data()) continue;
        if (respawns) particle.age = lifetime - dt * any.real(0.2, 0.8);
        if (!bounces) continue;
        particle.position.y = floor_height + length * any.real(0.05, 0.3);
        particle.velocity.y = speed * any.real(-8, -4);
    }
    return update_case(particles, {{"dt", dt},
                                   {"gravity", speed / time * (Vec3{0, -9, 0} + any.vec3(-2, 2))},
                                   {"drag", any.real(0.2, 1) / time},
                                   {"floor_height", floor_height},
                                   {"bounciness", bounces ? any.share(0.2, 0.9) : 0.5},
                                   {"lifetime", lifetime},
                                   {"nozzle", length * (Vec3{0, 2.5, 0} + any.vec3(-1, 1))},
                                   {"launch_velocity(0)", speed * any.vec3(-5, 5)}});
}

void check_euler_update(Checks& checks) {
    const auto step = one_step_of("euler_update.vert");
    const auto add = [&](const char* name, double share, Fate fate) -> Check& {
        return checks.add("euler_update", name, share)
            .cases_of_any_size(3, [fate](Any& any) { return any_fountain(any, fate); })
            .probe(step)
            .within(float_tolerance);
    };
    add("flight", 4, Fate::flies)
        .example(round_fountain({{{0, 10, 0}, {2, 4, 0}, 1}}, 0))
        .example(round_fountain({{{0, 10, 0}, {2, 4, 0}, 1}}, 0.5));
    // The first of each pair just meets its fate, and the second just misses it.
    const auto by_the_floor = [](float floor) {
        return round_fountain(
            {{{0, floor + 3.96875, 0}, {2, -3, 0}, 1}, {{0, floor + 4.03125, 0}, {2, -3, 0}, 1}}, 0,
            floor);
    };
    add("the floor", 2, Fate::bounces)
        .example(round_fountain({{{0, 1, 0}, {2, -3, 0}, 1}}, 0))
        .example(by_the_floor(2))
        .example(by_the_floor(-2));
    add("respawning", 2, Fate::respawns)
        .example(round_fountain({{{0, 10, 0}, {2, 4, 0}, 3.75}}, 0))
        .example(
            round_fountain({{{0, 10, 0}, {2, 4, 0}, 3.53125}, {{0, 10, 0}, {2, 4, 0}, 3.46875}}, 0))
        .extreme(
            update_case({{{0, 0, 0}, {0, 0, 0}, 0.004F}}, {{"dt", 0.003},
                                                           {"gravity", Vec3{0, -10, 0}},
                                                           {"drag", 0.0},
                                                           {"floor_height", -1.0},
                                                           {"bounciness", 0.5},
                                                           {"lifetime", 0.005},
                                                           {"nozzle", Vec3{0, 0.005, 0}},
                                                           {"launch_velocity(0)", Vec3{1, 8, 0}}}));
    add("the floor and respawning in one step", 1, Fate::both)
        .example(round_fountain({{{0, 1, 0}, {2, -3, 0}, 3.75}}, 0))
        .cases(2, [](Random& random) {
            Any any(random.bits());
            return any_fountain(any, Fate::both);
        });
}

Values any_curl(Any& any) {
    const double h = any.size(0.2, 0.4);
    const double speed = any.size(1, 2);
    const double dt = any.size(0.1, 0.3);
    return update_case(any_particles_in(any, 2, 3 * h, 3 * dt),
                       {{"dt", dt},
                        {"h", h},
                        {"swirl", speed * any.vec3(-1, 1)},
                        {"bend", speed / (30 * h * h) * any.vec3(-1, 1)}});
}

void check_curl_update(Checks& checks) {
    checks.add("curl_update", "one step")
        .example(
            update_case({{{1, 2, 3}, {1, 0, 0}, 0}},
                        {{"dt", 0.5}, {"h", 0.25}, {"swirl", Vec3{1, 2, 3}}, {"bend", Vec3{}}}))
        .cases_of_any_size(5, any_curl)
        .extreme(
            update_case({{{0.005, 0.004, 0.003}, {0, 0, 0}, 0}},
                        {{"dt", 0.005}, {"h", 0.005}, {"swirl", Vec3{1, 2, 3}}, {"bend", Vec3{}}}))
        .probe(one_step_of("curl_update.vert"))
        .within(float_tolerance);
}

}  // namespace

void check_shaders(Checks& checks) {
    check_warm_up(checks);
    check_euler_update(checks);
    check_curl_update(checks);
}

}  // namespace motes::feedback
