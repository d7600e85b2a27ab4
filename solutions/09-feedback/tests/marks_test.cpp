// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks("09", {{"euler_update", "if (new_age >=", "else if (new_age >="},
                                       {"warm_up", "float(k)", "float(min(k, 1000))"},
                                       {"capture_step", "0, count", "0, std::min(count, 1024)"}});
    check_each_is_harmless("09", {{"euler_update", "< floor_height", "< floor_height - 1e-6"}});
}

}  // namespace
}  // namespace motes
