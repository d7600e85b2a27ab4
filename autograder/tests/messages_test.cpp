// What is said of a failure that no known mistake explains, and of code that never runs.
#include "autograder/compile/unset_variables.hpp"
#include "autograder/course/starters.hpp"
#include "autograder/diagnose/lists.hpp"
#include "autograder/mark/answer_key.hpp"
#include "autograder/tests/answers.hpp"
#include "autograder/text/strings.hpp"
#include "framework/tests/catch.hpp"

namespace motes {
namespace {

/// The verdicts on the reference with some functions' bodies put out of use by others.
class Rewritten {
public:
    Rewritten(const std::string& id, const std::map<std::string, std::string>& bodies,
              const std::string& preamble = "")
        : judge_(course_, course_.assignment(id), Sandbox::limits_only(course_)) {
        Sources sources = reference_sources(judge_.assignment());
        for (const auto& [task, body] : bodies)
            sources = starting_with(sources, task, '{' + body + '}');
        sources.begin()->second.insert(0, preamble);
        build_ = judge_.builder().build(sources);
        INFO(build_.errors);
        REQUIRE(build_.errors.empty());
    }

    TaskResult verdict(const std::string& task) const {
        return judge_.judge(build_, {.only_task = task}).tasks.at(0);
    }
    std::string operator[](const std::string& task) const { return verdict(task).message; }
    const std::string& warnings() const { return build_.warnings; }

private:
    Course course_ = Course::locate();
    Judge judge_;
    Build build_;
};

TEST_CASE("messages: what is right, when, and what is ignored") {
    const Rewritten said(
        "01", {{"explicit_euler",
                "return {body.position + body.velocity * dt, body.velocity + force * dt * mass};"},
               {"semi_implicit_euler",
                "const Vec2 v = body.velocity + force / mass * dt;"
                "return {{body.position.x + v.x * dt, body.position.y - v.y * dt}, v};"},
               {"exact_position",
                "return launch.position + launch.velocity * t + gravity * gravity * t * t / 2;"},
               {"aim_at_ring",
                "const double up = sqrt(2 * 9.8 * (ring.y - start.y));"
                "return {(ring.x - start.x) * 9.8 / up, up};"}});
    CHECK_THAT(said["explicit_euler"], has_text("In every case, you have the right position.") &&
                                           has_text("it is right whenever mass is 1."));
    CHECK_THAT(said["semi_implicit_euler"], has_text("your position is right in x"));
    CHECK_THAT(said["aim_at_ring"], has_text("Changing only g should change velocity"));
    // Where gravity is zero so is its dot product with anything, which is not why it is right.
    CHECK_THAT(said["exact_position"], !has_text("dot("));
}

TEST_CASE("messages: what holds in one check is not said of every case") {
    const Rewritten said(
        "03", {{"aerodynamic_drag",
                "const Vec3 u = velocity + wind;"
                "return -density * drag_coefficient * area * length(u) * u;"},
               {"viscous_drag", "return -3 * k * velocity;"},
               {"acceleration",
                "static Vec3 sum; for (Vec3 one : forces) sum += one; return sum / mass;"},
               {"retire",
                "if (!particles.empty()) particles.back() = particles[0];"
                "particles.push_back({.life = 77}); return;"}});
    CHECK_THAT(said["viscous_drag"], has_text("In every case, your force is 3 times"));
    CHECK_THAT(
        said["aerodynamic_drag"],
        has_text("Throughout this one check, your force is 2 times") && !has_text("every case"));
    CHECK_THAT(said["acceleration"],
               has_text("The same input gives another answer each time.\nsum on line") &&
                   !has_text("every case"));
    CHECK_THAT(said["retire"], has_text("\nextra ") && has_text("77"));
}

TEST_CASE(
    "messages: an input that cancels is ignored, and only a threshold that matters is given") {
    const Rewritten said("03", {{"gravitation", "if (distance(position, centre) < 0.1) return {};"},
                                {"spin", "if (length(angular_velocity) < 0.1) return arm;"},
                                {"vortex_wind", "core = sqrt(core / 3 / core * 3);"},
                                {"weight", "if (mass > 300) mass = 300;"},
                                {"viscous_drag", "if (k < 0.02) k = 0;"}});
    CHECK_THAT(said["vortex_wind"], has_text("Changing only core should change velocity"));
    const auto bound_in = [](const std::string& message, const std::string& words) {
        REQUIRE_THAT(message, has_text(words));
        return std::stod(message.substr(message.find(words) + words.size()));
    };
    CHECK(bound_in(said["weight"], "wrong only when mass is ") > 20);
    CHECK(bound_in(said["viscous_drag"], "wrong only when k is ") < 0.1);
    // The checks draw a small mass with a short distance, and a long step with a slow turn.
    CHECK_THAT(said["gravitation"], has_text("yours") && !has_text("centre_mass is"));
    CHECK_THAT(said["spin"], has_text("yours") && !has_text("dt is") && !has_text("right way"));
}

TEST_CASE("messages: the case shown is simple, and an input beyond a clamp is not ignored") {
    const Rewritten said(
        "05",
        {{"perlin_noise", "if (point.x > 1 && point.x < 3 && point.y != floor(point.y)) return 7;"},
         {"ramped_potential",
          "const double r = distance(point, obstacle.centre) / obstacle.reach;"
          "return r < 0.2 ? obstacle.level : psi;"}});
    const FailingCase shown = said.verdict("perlin_noise").failure.value();
    CHECK(shown.actual.quantities.at(0).real() == 7);
    for (const double number : shown.inputs["point"].numbers) CHECK(fmod(number, 0.5) == 0);
    CHECK_THAT(said["ramped_potential"],
               has_text("Changing only obstacle.radius should change potential"));
}

TEST_CASE("messages: a student's copy says the same, and less if its release is an older one") {
    const CourseCopy copy("01-projectile");
    const Assignment assignment = copy.course().assignment("01");
    const auto sandbox = Sandbox::limits_only(copy.course());
    const Judge instructor(copy.course(), assignment, sandbox);
    const Build build = instructor.builder().build(
        starting_with(reference_sources(assignment), "aim_at_ring", "g = 7;"));
    const auto message = [&] {
        const Judge judge(copy.course(), assignment, sandbox);
        return judge.judge(build, {.only_task = "aim_at_ring"}).tasks.at(0).message;
    };
    const std::string whole = message();
    CHECK_THAT(whole, has_text("Changing only g"));

    instructor.key().record(assignment.recorded_folder());
    std::filesystem::remove_all(copy.course().root / "solutions");
    CHECK(message() == whole);
    for (const char* table : {"aim_at_ring.simple", "aim_at_ring.varied"})
        REQUIRE(remove(assignment.recorded_folder() / "answers" / table));
    CHECK_THAT(message(), has_text("expected velocity") && !has_text("Changing only"));
}

TEST_CASE("messages: a list's missing, extra and repeated entries are marked") {
    const Quantity due("found", std::vector{1, 2, 3, 5});
    CHECK(odd_entries(due, {"found", std::vector{1, 1, 1, 3, 4, 5}}, 0) ==
          std::vector<std::string>{"missing        2", "extra          4", "repeated       1"});
    CHECK(odd_entries(due, {"found", std::vector{5, 3, 2, 1}}, 0).empty());
}

TEST_CASE("messages: a bad index is given with the size") {
    const Rewritten said(
        "03",
        {{"acceleration", "return forces[forces.size()];"},
         {"weight", "std::vector<Vec3> none; return none[0];"},
         {"viscous_drag", "std::vector<Vec3> all(3); int i = -1; return all.at(i);"},
         {"buoyancy", "std::array<Vec3, 4> all; int i = 9; return all[i];"}},
        "#include <array>\n");
    CHECK_THAT(said["acceleration"],
               has_text("index 2 of a list of size 2, whose indices are 0 to 1"));
    CHECK_THAT(said["weight"], has_text("index 0 of a list of size 0, which has no entries"));
    CHECK_THAT(said["viscous_drag"], has_text("index -1 of a list of size 3"));
    const TaskResult task = said.verdict("buoyancy");
    CHECK_THAT(task.message + task.printed, has_text("index 9 of a list of size 4") &&
                                                has_text("It was at forces.cpp:") &&
                                                !has_text("/include/"));
}

TEST_CASE("messages: code that never runs is told why, and inline code runs") {
    const Course course = Course::locate();
    const Judge judge(course, course.assignment("01"), Sandbox::limits_only(course));
    const Result result = judge.judge(Sources{{"projectile.cpp", R"(#include "projectile.hpp"
namespace motes::projectile {
Body explicit_euler(Body body, Vec2 force, double mass, double dt) {
    not_started();
    return {body.position + body.velocity * dt, body.velocity + force / mass * dt};
}
Body semi_implicit_euler(Body body, Vec2 force, double mass, double dt) {
    // I will do this one later.
    not_started();
}
inline Vec2 exact_position(Body launch, Vec2 gravity, double t) {
    double half;
    for (int i = 0; i < 2; ++i) half += 0.25;
    return launch.position + launch.velocity * t + half * gravity * t * t;
}
}
motes::Vec2 aim_at_ring(motes::Vec2 start, motes::Vec2 ring, double g) { return ring - start; }
)"}});
    CHECK_THAT(result.tasks[0].message, has_text("Delete not_started(); from line 4."));
    CHECK(result.tasks[1].status == Status::not_started);
    CHECK(result.tasks[1].message.empty());
    CHECK(result.tasks[2].status == Status::passed);
    CHECK_THAT(result.warnings, has_text("projectile.cpp:13:33: warning: 'half' is used before"));
    CHECK_THAT(result.tasks[3].message, has_text("line 17 is outside namespace motes::projectile"));
}

std::string unset_in(const std::string& file, const std::string& source) {
    std::string names;
    for (const CompilerMessage& warning : unset_variables(file, source))
        names += warning.text.substr(1, warning.text.find('\'', 1) - 1);
    return names;
}

TEST_CASE("messages: a variable is named if it is certainly read before it is set") {
    const auto in_cpp = [](const std::string& body) {
        return unset_in("a.cpp", "int f(double t) {" + body + "}");
    };
    CHECK(in_cpp("int n; while (t > 1) { t -= 1; n++; } return n;") == "n");
    CHECK(in_cpp("double a = 0, sum; for (double x : xs) sum += x; return sum;") == "sum");
    CHECK(in_cpp("double best; for (double x : xs) if (x < best) best = x;") == "best");
    CHECK(in_cpp("int n; n = n + 1;") == "n");
    CHECK(in_cpp("for (int i; i < 3; ++i) t *= 2;") == "i");
    CHECK(in_cpp("int counts[4]; counts[0]++;") == "counts");
    for (const char* sound :
         {"int n; if (t > 0) n = 1; else n = 2; return n;",
          "double whole; modf(t, &whole); return whole;", "int n; count_into(n); return n;",
          "static int calls; return ++calls;", "Vec3 sum; sum += v;",
          "double last; for (int i = 0; i < 3; ++i) { if (i > 0) t += last; last = t; }",
          "int n; do { n = next(); } while (n > 0);",
          "int n; auto set = [&] { n = 1; }; set(); return n;"}) {
        CAPTURE(sound);
        CHECK(in_cpp(sound).empty());
    }
    CHECK(unset_in("a.vert", "void main() { vec3 sum; sum += v; }") == "sum");
    CHECK(unset_in("a.vert", "out float age; void main() { age += dt; }") == "age");
    CHECK(unset_in("a.vert", "out float age; void main() {}") == "age");
    CHECK(unset_in("a.vert",
                   "out float age; void start() { age = 0.0; }"
                   "void main() { start(); age += dt; }")
              .empty());
}

TEST_CASE("messages: no right answer is warned of an unset variable") {
    const Course course = Course::locate();
    for (const std::string& id : course.assignment_ids()) {
        std::map<std::string, Sources> answers = alternate_sources(course.assignment(id));
        answers["reference"] = reference_sources(course.assignment(id));
        answers["starter"] = starter_sources(course.assignment(id));
        for (const auto& [name, sources] : answers) {
            CAPTURE(id, name);
            for (const auto& [file, text] : sources) CHECK(unset_in(file, text).empty());
        }
    }
}

}  // namespace
}  // namespace motes
