// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks(
        "07", {{"damped_spring", "spring_length == 0", "spring_length < 0.1"},
               {"scripted_body", "const Vec3 velocity", "t = fmin(t, 100); const Vec3 velocity"},
               {"build_cloth", "Cloth cloth;", "Cloth cloth; if (columns > 64) columns = 64;"}});
    check_each_is_harmless(
        "07", {{"damped_spring", "offset / spring_length", "offset / (spring_length + 1e-6)"},
               {"pair_gravitation", "gap == 0", "gap * gap < 1e-6"}});
}

TEST_CASE("one wrong diagonal costs less than a cloth in the wrong place, and is told as itself") {
    // The diagonal that runs down to the left is tested as if it ran to the right.
    const TaskResult wraps =
        verdicts_on("07", {{"build_cloth", "to_column < 0 || to_column >= columns",
                            "column + abs(reach.right) >= columns"}})[0];
    const TaskResult lost =
        verdicts_on("07", {{"build_cloth", "-row * spacing", "-std::size_t(row) * spacing"}})[0];
    CHECK(wraps.failure.value().check == "the shear springs");
    CHECK(wraps.score > 2.5);
    CHECK(lost.score < 2.25);
}

}  // namespace
}  // namespace motes
