// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks("04", {{"sphere_contact", "fraction > 1", "fraction > 0.7"},
                                       {"bounce", "normal_speed >= 0", "normal_speed >= -0.5"},
                                       {"come_to_rest", "pressing <= 0", "pressing <= 0.1"}});
    check_each_is_harmless("04", {{"sphere_contact", "discriminant < 0", "discriminant < 1e-6"},
                                  {"bounce", "normal_speed >= 0", "normal_speed >= -1e-6"},
                                  {"apply_friction", "loss / speed", "loss / (speed + 1e-6)"}});
}

TEST_CASE("ground that is called level is level") {
    const TaskResult task = verdicts_on("04", {{"come_to_rest", "velocity - normal_speed * normal",
                                                "{velocity.x, 0, velocity.z}"}})[0];
    CHECK(task.failure.value().check == "on slopes, walls and ceilings");
    CHECK(task.score == task.max_score / 2);
}

}  // namespace
}  // namespace motes
