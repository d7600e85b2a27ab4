// The reference on the GPU against the CPU and closed forms, and the grading of OpenGL calls.
#include "autograder/tests/answers.hpp"
#include "autograder/tests/reference.hpp"
#include "autograder/text/strings.hpp"
#include "framework/gl/context.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "parts.hpp"

namespace motes::feedback {
namespace {

struct OnTheGpu {
    gl::HeadlessContext context;
    Reference<Tasks> code{"09"};
    Random any{9};

    Scaffold running(const std::string& file, const std::vector<Particle>& particles) const {
        // Its curl is (-y, x, 0): a turn about the z axis at 1 rad/s.
        const gl::ShaderSource given{"given", R"(#version 330 core
            vec3 launch_velocity(int particle) { return vec3(0, particle, 0); }
            vec3 potential(vec3 p) { return vec3(0, 0, -dot(p.xy, p.xy) / 2); }
            void recycle(inout vec3 place, inout float age) {})"};
        Scaffold scaffold(parts_of(*code), {{file, code.module()->file(file)}, given});
        scaffold.start(particles);
        return scaffold;
    }

    std::vector<Particle> scattered(int count) {
        std::vector<Particle> particles(count);
        for (Particle& one : particles) one = {any.vec3(-5, 5), any.vec3(-10, 10)};
        return particles;
    }
};

TEST_CASE_METHOD(OnTheGpu, "GPU and CPU Euler agree after 100 steps") {
    constexpr double dt = 0.02;
    constexpr double drag = 0.4;
    const Vec3 gravity{0.5, -9.8, 0};
    const std::vector<Particle> start = scattered(10'000);
    Scaffold scaffold = running("euler_update.vert", start);
    scaffold.set("dt", float{dt});
    scaffold.set("drag", float{drag});
    scaffold.set("gravity", glm::vec3(gravity));
    scaffold.set("floor_height", -100.0F);
    scaffold.set("lifetime", 100.0F);
    for (int step = 0; step < 100; ++step) scaffold.step();

    const std::vector<Particle> end = scaffold.read(10'000);
    REQUIRE(end.size() == start.size());
    double worst = 0;
    for (std::size_t i = 0; i < start.size(); ++i) {
        Vec3 position = start[i].position;
        Vec3 velocity = start[i].velocity;
        for (int step = 0; step < 100; ++step) {
            velocity += (gravity - drag * velocity) * dt;
            position += velocity * dt;
        }
        const double gap =
            distance(position, Vec3(end[i].position)) + distance(velocity, Vec3(end[i].velocity));
        if (!(gap <= worst)) worst = std::isnan(gap) ? HUGE_VAL : gap;
    }
    CHECK(worst < 1e-4);
    CHECK(end.back().age == Approx(2).margin(1e-4));
}

TEST_CASE_METHOD(OnTheGpu, "no drop passes the floor or outlives its lifetime") {
    Scaffold scaffold = running("euler_update.vert", scattered(20));
    for (const auto& [name, value] : {std::pair{"dt", 0.05F},
                                      {"floor_height", -5.0F},
                                      {"bounciness", 0.5F},
                                      {"lifetime", 1.93F}}) {
        scaffold.set(name, value);
    }
    scaffold.set("gravity", glm::vec3(0, -9.8, 0));
    for (int step = 1; step <= 100; ++step) {
        scaffold.step();
        for (const Particle& drop : scaffold.read(20)) {
            REQUIRE(drop.position.y >= -5);
            REQUIRE(drop.age == Approx(fmod(step * 0.05, 1.93)).margin(1e-4));
        }
    }
}

TEST_CASE_METHOD(OnTheGpu, "the warm-up's drops add up to a sum of squares") {
    Scaffold scaffold = running("warm_up.vert", {{{1, 50, 2}}});
    scaffold.set("g", 9.8F);
    scaffold.set("dt", 0.1F);
    for (int k = 1; k <= 10; ++k) {
        scaffold.set("k", k);
        scaffold.step();
    }
    CHECK(scaffold.read(1).at(0).position.y == Approx(50 - 0.049 * 385));
}

TEST_CASE_METHOD(OnTheGpu,
                 "in a turning field, Euler's orbit grows by the root of 1 + dt squared") {
    Scaffold scaffold = running("curl_update.vert", {{{1, 0, 3}}});
    scaffold.set("dt", 0.1F);
    scaffold.set("h", 0.1F);
    for (int step = 0; step < 20; ++step) scaffold.step();
    const Vec3 end = scaffold.read(1).at(0).position;
    CHECK(hypot(end.x, end.y) == Approx(pow(1.01, 10)).margin(1e-4));
    CHECK(atan2(end.y, end.x) == Approx(20 * atan(0.1)).margin(1e-4));
    CHECK(end.z == 3);
}

TEST_CASE_METHOD(OnTheGpu, "the scaffold tidies up after a part, even one that fails") {
    Parts parts = parts_of(*code);
    bool fails = false;
    parts.capture_step = [&](BufferPair& buffers, int /*count*/) {
        glEnable(GL_RASTERIZER_DISCARD);
        if (!fails) glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers.next.buffer);
        glBeginTransformFeedback(GL_POINTS);
    };
    const gl::Target window(8, 8);
    Scaffold scaffold(parts, {{"warm_up.vert", code.module()->file("warm_up.vert")}});
    scaffold.start(scattered(3));
    const gl::LeftOn left_on = scaffold.step();
    CHECK((left_on.discard && left_on.capture));
    fails = true;
    CHECK_THROWS_WITH(scaffold.step(), has_text("OpenGL refused a call in capture_step"));
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    CHECK(window.read().pixels.back() == 255);
}

TEST_CASE("an output that is added to before it is set is named, and no division is blamed") {
    const Course course = Course::locate();
    const Judge judge(course, course.assignment("09"), Sandbox::limits_only(course));
    const std::string shader = replace_all(reference_sources(judge.assignment())["warm_up.vert"],
                                           "    new_age = age + dt;", "    new_age += dt;");
    const Result result = judge.judge(Sources{{"warm_up.vert", shader}}, {.only_task = "warm_up"});
    CHECK_THAT(result.tasks.at(0).message,
               has_text("'new_age' is used before it has a value") && !has_text("dividing"));
    CHECK_THAT(result.warnings, has_text("warm_up.vert:30:5: warning: 'new_age'"));
}

TEST_CASE("a crash in the driver, or a refused call, costs only its own part") {
    const Course course = Course::locate();
    const Assignment assignment = course.assignment("09");
    const Judge judge(course, assignment,
                      std::make_shared<Sandbox>(course, GENERATE(from_range(isolations()))));
    Sources sources = starting_with(reference_sources(assignment), "read_back", R"(
        glBindBuffer(GL_ARRAY_BUFFER, buffers.next.buffer);
        glGetBufferSubData(GL_ARRAY_BUFFER, 0, 28, reinterpret_cast<void*>(16));)");
    sources = starting_with(sources, "capture_step", "glBeginTransformFeedback(GL_POINTS);");
    sources["feedback.cpp"] = replace_all(sources["feedback.cpp"], "\"new_age\"", "\"age\"");
    sources["warm_up.vert"] = replace_all(sources["warm_up.vert"], "    new_age = age + dt;",
                                          "new_age = age; while (dt > 0) new_age += dt;");
    const Result result = judge.judge(sources, {.hidden_seed = 5, .in_parallel = true});

    CHECK(task_in(result, "read_back").status == Status::crashed);
    CHECK_THAT(task_in(result, "read_back").message, has_text("It was at feedback.cpp:"));
    CHECK_THAT(task_in(result, "capture_step").message, has_text("refused a call in capture_step"));
    CHECK_THAT(task_in(result, "capture_step").message, has_text("glBeginTransformFeedback"));
    CHECK_THAT(task_in(result, "declare_varyings").message, has_text("did not link"));
    CHECK(task_in(result, "warm_up").score == 0);
    CHECK(result.score() == 5.5);
}

TEST_CASE("C++ that does not compile or load leaves the shaders their marks") {
    const Course course = Course::locate();
    const Assignment assignment = course.assignment("09");
    const Judge judge(course, assignment, Sandbox::limits_only(course));
    Sources sources = reference_sources(assignment);
    sources["feedback.cpp"] = GENERATE("not C++", "int missing(); int early = missing();");
    const Result result = judge.judge(sources);
    CHECK(task_in(result, "create_buffers").status == Status::compile_error);
    CHECK(result.score() == 4);
}

}  // namespace
}  // namespace motes::feedback
