// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks(
        "01", {{"explicit_euler", "force / mass", "force / fmax(mass, 0.1)"},
               {"exact_position", "const Vec2 coasted", "t = fmin(t, 60); const Vec2 coasted"},
               {"steps_due", "floor(waiting / dt)", "fmin(floor(waiting / dt), 1000)"}});
    check_each_is_harmless("01",
                           {{"explicit_euler", "force / mass", "force / fmax(mass, 1e-6)"},
                            {"steps_due", "floor(waiting / dt)", "floor((waiting + 1e-6) / dt)"}});
}

}  // namespace
}  // namespace motes
