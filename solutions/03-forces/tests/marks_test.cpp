// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks(
        "03", {{"gravitation", "r == 0", "r < 0.1"},
               {"spin", "rate == 0", "rate < 0.01"},
               {"retire", "i < particles.size()", "i < particles.size() && i < 256"}});
    check_each_is_harmless("03",
                           {{"gravitation", "r == 0", "r * r < 1e-6"},
                            {"aerodynamic_drag", "length(relative) * relative",
                             "dot(relative, relative) * relative / (length(relative) + 1e-6)"}});
}

TEST_CASE("a hint allows for another way of making its mistake") {
    const auto tasks =
        verdicts_on("03", {{"buoyancy", "+ 0.5", "+ 1 / 2"}, {"lift", "= 0.5", "= -0.5"}});
    CHECK_THAT(tasks[0].mistake.value().hint, has_text("1/2 divides whole numbers"));
    CHECK_THAT(tasks[1].mistake.value().hint, has_text("wrong sign") && has_text("no minus"));
}

}  // namespace
}  // namespace motes
