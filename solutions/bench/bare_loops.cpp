#include <array>
#include <memory>

#include "framework/gl/program.hpp"
#include "framework/random.hpp"
#include "solutions/bench/baselines.hpp"

namespace motes {
namespace {

constexpr double drop_step = 0.008;

struct BareFountain {
    std::vector<Vec3> launches;
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<Place> places;
    gl::Buffer buffer = gl::Buffer::create();
    gl::VertexArray layout = gl::VertexArray::create();
    gl::Program program = gl::make_program({"bare.vert", R"(#version 330 core
layout(location = 0) in vec3 position;
uniform mat4 camera;
void main() { gl_Position = camera * vec4(position, 1); })"},
                                           {"bare.frag", R"(#version 330 core
out vec4 colour;
void main() { colour = vec4(0.3, 0.6, 0.9, 0.15); })"});

    void step() {
#ifdef _OPENMP
#pragma omp parallel for
#endif
        for (std::size_t i = 0; i < positions.size(); ++i) {
            positions[i] += velocities[i] * drop_step;
            velocities[i] += (Vec3{0, -9.8, 0} - 0.6 * velocities[i]) * drop_step;
            if (positions[i].y < 0) {
                positions[i] = {};
                velocities[i] = launches[i];
            }
            places[i] = place(positions[i]);
        }
    }
};

void clear_and_blend(GLenum source, GLenum destination) {
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(source, destination);
}

}  // namespace

std::function<void()> bare_processor_frame(int count, const Viewport& viewport) {
    const auto fountain = std::make_shared<BareFountain>();
    Random any(1);
    for (int i = 0; i < count; ++i) {
        const Vec2 sideways = any.direction2() * any.real(0, 4);
        fountain->launches.emplace_back(sideways.x, any.real(5, 11.5), sideways.y);
    }
    fountain->velocities = fountain->launches;
    fountain->positions.resize(count);
    fountain->places.resize(count);
    for (int i = 0; i < 300; ++i) fountain->step();
    return [fountain, viewport, count] {
        fountain->step();
        glViewport(0, 0, viewport.width, viewport.height);
        clear_and_blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glDisable(GL_PROGRAM_POINT_SIZE);
        glUseProgram(fountain->program.id());
        gl::set_uniform(fountain->program, "camera", viewport.projection * viewport.view);
        glBindVertexArray(fountain->layout.id());
        glBindBuffer(GL_ARRAY_BUFFER, fountain->buffer.id());
        glBufferData(GL_ARRAY_BUFFER, count * sizeof(Place), fountain->places.data(),
                     GL_STREAM_DRAW);
        glEnableVertexAttribArray(0);
        glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        glDrawArrays(GL_POINTS, 0, count);
        glFinish();
    };
}

std::function<void()> bare_feedback_frame(int count, unsigned update, unsigned painter) {
    struct Set {
        gl::Buffer buffer = gl::Buffer::create();
        gl::VertexArray layout = gl::VertexArray::create();
    };
    using Drop = std::array<float, 7>;  // position, velocity and age
    std::vector<Drop> drops(count);
    Random any(1);
    for (Drop& drop : drops) drop[6] = static_cast<float>(any.real(0, 2.4));
    const auto sets = std::make_shared<std::array<Set, 2>>();
    for (const Set& set : *sets) {
        glBindVertexArray(set.layout.id());
        glBindBuffer(GL_ARRAY_BUFFER, set.buffer.id());
        glBufferData(GL_ARRAY_BUFFER, count * sizeof(Drop), drops.data(), GL_DYNAMIC_COPY);
        for (const unsigned field : {0, 1, 2}) {
            glEnableVertexAttribArray(field);
            glVertexAttribPointer(field, field < 2 ? 3 : 1, GL_FLOAT, GL_FALSE, sizeof(Drop),
                                  reinterpret_cast<const void*>(sizeof(float) * 3 * field));
        }
    }
    const auto step = [sets, count, update] {
        glUseProgram(update);
        glBindVertexArray(sets->front().layout.id());
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sets->back().buffer.id());
        glEnable(GL_RASTERIZER_DISCARD);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, count);
        glEndTransformFeedback();
        glDisable(GL_RASTERIZER_DISCARD);
        std::swap(sets->front(), sets->back());
    };
    for (int i = 0; i < 150; ++i) step();  // a lifetime, in which every drop is launched
    return [sets, count, painter, step] {
        step();
        clear_and_blend(GL_ONE, GL_ONE);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glUseProgram(painter);
        glBindVertexArray(sets->front().layout.id());
        glDrawArrays(GL_POINTS, 0, count);
        glFinish();
    };
}

}  // namespace motes
