// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks(
        "05",
        {{"advect", "const double dt", "if (steps > 7) return position; const double dt"},
         {"line_integral", "const auto stride", "if (steps > 6) steps = 6; const auto stride"},
         {"ramp", "r >= 1", "r >= 0.95"}});
    check_each_is_harmless(
        "05", {{"line_integral", "step_length / speed", "step_length / (speed + 1e-6)"},
               {"curl_2d", "(2 * h)", "(2 * h + 1e-6)"}});
}

TEST_CASE("one wrong corner of the noise shows at a point that is easy to work by hand") {
    const TaskResult task = verdicts_on(
        "05", {{"perlin_noise", "inside.z - k", "inside.z - (i == 0 && j == 1 ? 0 : k)"}})[0];
    const Vec3 point = task.failure.value().inputs["point"];
    CHECK(4 * point == round(4 * point));
    CHECK(length(point) < 10);
}

}  // namespace
}  // namespace motes
