// The C++ parts. Each runs among the framework's general helpers, so that it needs no other part.
// A probe asks OpenGL for its state before it draws, since a wrong state can make a draw undefined.
#include <array>
#include <optional>

#include "fixture.hpp"

namespace motes::feedback {
namespace {

/// Adds `gain` to every number, and puts a point in the middle of the target.
const gl::ShaderSource adding_shader{"the check's shader", R"(#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;
out vec3 new_position;
out vec3 new_velocity;
out float new_age;
uniform float gain;
void main() {
    new_position = position + gain;
    new_velocity = velocity + gain;
    new_age = age + gain;
    gl_Position = vec4(0, 0, 0, 1);
})"};

gl::OwnedSet set_holding(const std::vector<Particle>& particles) {
    // Buffers and vertex arrays are numbered apart, and equal numbers would hide a mix-up of the
    // two.
    [[maybe_unused]] static const auto spare_names = [] {
        std::array<GLuint, 8> names{};
        glGenBuffers(names.size(), names.data());
        return names;
    }();
    gl::OwnedSet made(gl::create_buffer_set(particle_layout()));
    gl::store_records(made.set().buffer, particles);
    return made;
}

/// What the program in use makes of `count` particles, read through `source`.
std::vector<Particle> captured_from(BufferSet source, int count, const std::string& part) {
    const gl::OwnedSet destination = set_holding(std::vector<Particle>(count));
    gl::run_pass(gl::pass_target(), "a draw that relies on " + part,
                 [&] { gl::transform_records(source, destination.set(), count); });
    return gl::fetch_records<Particle>(destination.set().buffer, count);
}

/// One program serves all of a worker's cases, since compiling it is most of the work.
class Adder {
public:
    void use(float gain) {
        if (program_.id() == 0) {
            program_ = gl::assemble_program({adding_shader});
            gl::link_for_layout(program_.id(), particle_layout());
        }
        glUseProgram(program_.id());
        gl::set_uniform(program_, "gain", gain);
        glBindVertexArray(0);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
    }

private:
    gl::Program program_;
};

Values probe_declaring(const Module& answer, const Values& in) {
    const gl::Program program = gl::assemble_program({adding_shader});
    gl::checked("declare_varyings", [&] { answer.tasks<Tasks>().declare_varyings(program.id()); });
    if (const std::string why = gl::link_failure(program.id(), "feedback.cpp"); !why.empty()) {
        throw ProbeFailure{"The program did not link:\n" + why};
    }
    const auto ask = [&](GLenum property) { return gl::program_property(program.id(), property); };
    const bool linked = ask(GL_LINK_STATUS) == GL_TRUE;
    const int captured = gl::captured_outputs(program.id());
    const bool interleaved = ask(GL_TRANSFORM_FEEDBACK_BUFFER_MODE) == GL_INTERLEAVED_ATTRIBS;
    const std::vector<Particle> particles = particles_in(in);
    std::vector<Particle> results(particles.size());
    if (captured > 0 && interleaved) {
        glUseProgram(program.id());
        results = captured_from(set_holding(particles).set(), results.size(), "declare_varyings");
    }
    if (captured == 0) glLinkProgram(program.id());  // brings to light what was declared too late
    Values out{{"program linked", linked},
               {"outputs captured", captured},
               {"outputs declared", ask(GL_TRANSFORM_FEEDBACK_VARYINGS)},
               {"captured into one buffer", interleaved}};
    add_particles(out, "captured ", results);
    return out;
}

struct Created {
    BufferPair pair;
    gl::OwnedSet current{pair.current};
    gl::OwnedSet next{pair.next};
};

Created create(const Module& answer, const std::vector<Particle>& particles) {
    BufferPair pair;
    glBindVertexArray(0);
    gl::checked("create_buffers", [&] { pair = answer.tasks<Tasks>().create_buffers(particles); });
    for (const BufferSet& set : {pair.current, pair.next}) {
        if (glIsBuffer(set.buffer) == GL_TRUE && glIsVertexArray(set.vertex_array) == GL_TRUE)
            continue;
        throw ProbeFailure{
            "The pair that you returned lacks a buffer or a vertex array. Each of the four must "
            "be\n"
            "made with glGenBuffers or glGenVertexArrays, and bound at least once."};
    }
    return {pair};
}

Values probe_room(const Module& answer, const Values& in) {
    const std::vector<Particle> particles = particles_in(in);
    const Created made = create(answer, particles);
    // Room to spare is no fault.
    const auto room = [&](GLuint buffer) {
        return static_cast<int>(
            std::min(gl::buffer_bytes(buffer), particles.size() * sizeof(Particle)));
    };
    const auto [current, next] = made.pair;
    Values out{{"two different buffers", current.buffer != next.buffer},
               {"bytes in current.buffer", room(current.buffer)},
               {"bytes in next.buffer", room(next.buffer)}};
    add_particles(out, "stored ", gl::fetch_records<Particle>(current.buffer, particles.size()));
    return out;
}

void add_attributes(Values& out, const std::string& prefix, BufferSet set) {
    std::vector<bool> enabled, own;
    std::vector<int> strides, offsets;
    glBindVertexArray(set.vertex_array);
    for (GLuint location = 0; location < 3; ++location) {
        const auto ask = [location](GLenum property) {
            GLint value = 0;
            glGetVertexAttribiv(location, property, &value);
            return value;
        };
        void* offset = nullptr;
        glGetVertexAttribPointerv(location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &offset);
        enabled.push_back(ask(GL_VERTEX_ATTRIB_ARRAY_ENABLED) != 0);
        own.push_back(static_cast<GLuint>(ask(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING)) ==
                      set.buffer);
        const int stride = ask(GL_VERTEX_ATTRIB_ARRAY_STRIDE);
        strides.push_back(stride != 0 ? stride : 4 * ask(GL_VERTEX_ATTRIB_ARRAY_SIZE));
        offsets.push_back(static_cast<int>(reinterpret_cast<std::uintptr_t>(offset)));
    }
    out.quantities.emplace_back(prefix + "enabled at location", enabled);
    out.quantities.emplace_back(prefix + "reads its own buffer at location", own);
    out.quantities.emplace_back(prefix + "stride at location", strides);
    out.quantities.emplace_back(prefix + "offset at location", offsets);
}

Values probe_arrays(Adder& adder, const Module& answer, const Values& in) {
    std::vector<Particle> particles = particles_in(in);
    const int count = static_cast<int>(particles.size());
    const Created made = create(answer, particles);
    adder.use(0);
    particles.resize(4 * particles.size());  // so that a wrong stride still reads inside the buffer
    Values out;
    for (const auto& [name, set] :
         {std::pair{"current: ", made.pair.current}, {"next: ", made.pair.next}}) {
        gl::store_records(set.buffer, particles);
        add_attributes(out, name, set);
        add_particles(out, name, captured_from(set, count, "create_buffers"));
    }
    return out;
}

struct Stepped {
    BufferPair before, after;
    std::vector<Particle> written;
    gl::LeftOn left_on;
    bool drew = false;
    bool went_on = false;
};

Stepped take_step(Adder& adder, const Module& answer, const Values& in) {
    std::vector<Particle> particles = particles_in(in);
    const int count = static_cast<int>(particles.size());
    particles.emplace_back();  // shows whether the draw stops at `count`
    const gl::OwnedSet current = set_holding(particles);
    const gl::OwnedSet next = set_holding(std::vector<Particle>(count + 1));
    Stepped step{{current.set(), next.set()}, {current.set(), next.set()}};
    const gl::Target target(1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    adder.use(static_cast<float>(in["the shader adds"].real()));
    step.left_on = gl::run_pass(target, "capture_step",
                                [&] { answer.tasks<Tasks>().capture_step(step.after, count); });
    step.written = gl::fetch_records<Particle>(next.set().buffer, count + 1);
    step.went_on = step.written.back().age != 0;
    step.written.pop_back();
    step.drew = target.read().pixels[0] != 0;
    return step;
}

Values probe_reading(const Module& answer, const Values& in) {
    std::vector<Particle> particles = particles_in(in);
    const gl::OwnedSet current = set_holding(particles);
    for (Particle& particle : particles) particle.position -= particle.velocity;
    const gl::OwnedSet stale = set_holding(particles);
    gl::checked("read_back", [&] {
        particles = answer.tasks<Tasks>().read_back({current.set(), stale.set()}, in["count"]);
    });
    GLint mapped = GL_FALSE;
    glBindBuffer(GL_ARRAY_BUFFER, current.set().buffer);
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_MAPPED, &mapped);
    particles.resize(std::min<std::size_t>(particles.size(), 2000));
    Values out = as_values("returned ", particles);
    out.quantities.emplace_back("buffer left mapped", mapped == GL_TRUE);
    return out;
}

Values with(Values values, Quantity more) {
    values.quantities.push_back(std::move(more));
    return values;
}

}  // namespace

void check_calls(Checks& checks) {
    const auto adder = std::make_shared<Adder>();
    const Values two = as_values("", {{{1, 2, 3}, {4, 5, 6}, 7}, {{8, 9, 10}, {11, 12, 13}, 14}});
    const auto several = [](Random& any) {
        return as_values("", any_particles(any, any.integer(3, 40)));
    };
    const auto any_number = [](Any& any) {
        return as_values("", any_particles(any, any.count(1, 20)));
    };
    const Values one = as_values("", {{{1, 2, 3}, {4, 5, 6}, 7}});

    checks.add("declare_varyings", "what is captured")
        .example(two)
        .cases(1, several)
        .probe(reporting_errors(probe_declaring));

    checks.add("create_buffers", "the buffers")
        .example(two)
        .example(one)
        .cases_of_any_size(2, any_number)
        .probe(reporting_errors(probe_room));
    checks.add("create_buffers", "the vertex arrays")
        .example(two)
        .cases(2, several)
        .probe(reporting_errors([adder](const Module& answer, const Values& in) {
            return probe_arrays(*adder, answer, in);
        }));

    const auto check_step = [&](const char* name, double share,
                                Values (*observe)(const Stepped&)) -> Check& {
        return checks.add("capture_step", name, share)
            .example(with(two, {"the shader adds", 0.5}))
            .cases(2,
                   [=](Random& any) {
                       return with(several(any), {"the shader adds", 0.5});
                   })
            .probe(reporting_errors([=](const Module& answer, const Values& in) {
                return observe(take_step(*adder, answer, in));
            }));
    };
    check_step("the capture", 2,
               [](const Stepped& step) { return as_values("captured ", step.written); })
        .example(with(one, {"the shader adds", 0.5}))
        .cases_of_any_size(2, [=](Any& any) {
            return with(any_number(any), {"the shader adds", 0.5});
        });
    check_step("the swap", 1, [](const Stepped& step) {
        const auto swapped = [&](GLuint BufferSet::*name) {
            return step.after.current.*name == step.before.next.*name &&
                   step.after.next.*name == step.before.current.*name;
        };
        return Values{{"buffers swapped", swapped(&BufferSet::buffer)},
                      {"vertex arrays swapped", swapped(&BufferSet::vertex_array)}};
    });
    check_step("the switches", 1, [](const Stepped& step) {
        return Values{{"something captured", step.written[0].age != 0},
                      {"more than count captured", step.went_on},
                      {"capture ended", !step.left_on.capture},
                      {"rasteriser on again", !step.left_on.discard},
                      {"pixels drawn", step.drew}};
    });

    checks.add("read_back", "the newest state")
        .example(with(two, {"count", 2}))
        .example(with(two, {"count", 1}))
        .cases_of_any_size(3,
                           [=](Any& any) {
                               const int count = any.count(1, 20);
                               return with(
                                   as_values("", any_particles(any, count + any.integer(0, 9))),
                                   {"count", count});
                           })
        .probe(reporting_errors(probe_reading));
}

}  // namespace motes::feedback
