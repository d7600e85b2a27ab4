// A step of a million particles through the scaffold, against a bare loop with the same shader.
#include <fmt/core.h>

#include "autograder/tests/reference.hpp"
#include "framework/gl/context.hpp"
#include "framework/random.hpp"
#include "parts.hpp"
#include "tools/bench/measure.hpp"

namespace motes::feedback {
namespace {

constexpr int count = 1'000'000;
constexpr int steps_in_a_round = 2;

const std::vector<std::pair<const char*, float>> uniforms{
    {"dt", 0.016F}, {"drag", 0.3F}, {"bounciness", 0.4F}, {"lifetime", 3.0F}};
const glm::vec3 gravity{0, -9.8, 0};

/// No checks, no tidying, no framebuffer to change, and the uniforms are set once.
class BareLoop {
public:
    BareLoop(const std::vector<gl::ShaderSource>& shaders, const std::vector<Particle>& particles)
        : program_(gl::assemble_program(shaders)) {
        gl::link_for_layout(program_.id(), particle_layout());
        glUseProgram(program_.id());
        for (const auto& [name, value] : uniforms) gl::set_uniform(program_, name, value);
        gl::set_uniform(program_, "gravity", gravity);
        for (gl::OwnedSet& owned : sets_) {
            owned = gl::OwnedSet(gl::create_buffer_set(particle_layout()));
            gl::store_records(owned.set().buffer, particles);
        }
    }

    void run() const {
        glUseProgram(program_.id());
        glEnable(GL_RASTERIZER_DISCARD);
        for (int step = 0; step < steps_in_a_round; ++step) {
            glBindVertexArray(sets_[step % 2].set().vertex_array);
            glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sets_[1 - step % 2].set().buffer);
            glBeginTransformFeedback(GL_POINTS);
            glDrawArrays(GL_POINTS, 0, count);
            glEndTransformFeedback();
        }
        glDisable(GL_RASTERIZER_DISCARD);
        glFinish();
    }

private:
    gl::Target target_{1, 1};
    gl::Program program_;
    std::array<gl::OwnedSet, 2> sets_;
};

void measure_scaffold() {
    const gl::HeadlessContext context;
    const Reference<Tasks> code("09");
    const std::vector<gl::ShaderSource> shaders{
        {"euler_update.vert", code.module()->file("euler_update.vert")},
        {"launch", "#version 330 core\nvec3 launch_velocity(int i) { return vec3(i % 5, 9, 0); }"}};
    Random any(9);
    std::vector<Particle> particles(count);
    for (Particle& particle : particles) {
        particle = {any.vec3(0, 4), any.vec3(-5, 5), static_cast<float>(any.real(0, 3))};
    }

    const BareLoop bare(shaders, particles);
    Scaffold scaffold(parts_of(*code), shaders);
    scaffold.start(particles);
    const auto through_scaffold = [&] {
        for (int step = 0; step < steps_in_a_round; ++step) {
            for (const auto& [name, value] : uniforms) scaffold.set(name, value);
            scaffold.set("gravity", gravity);
            scaffold.step();
        }
        glFinish();
    };
    const std::vector<double> seconds = median_seconds({through_scaffold, [&] { bare.run(); }}, 21);
    constexpr double to_milliseconds = 1000.0 / steps_in_a_round;
    print_ratio("Scaffold step, 1,000,000 particles / bare OpenGL loop", seconds[0] / seconds[1],
                1.1,
                fmt::format("{:.1f} ms / {:.1f} ms", seconds[0] * to_milliseconds,
                            seconds[1] * to_milliseconds));
}

}  // namespace
}  // namespace motes::feedback

int main() {
    motes::feedback::measure_scaffold();
}
