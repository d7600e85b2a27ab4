// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks(
        "06", {{"pair_gradient", "apart == 0", "apart < 0.01"},
               {"sort_by_cell", "]++] = i", "]++] = i % 256"},
               {"find_neighbours", "&& j != i", "&& j != i && found.size() < 64"}});
    check_each_is_harmless("06",
                           {{"pair_gradient", "slope / apart", "slope / (apart + 1e-6)"},
                            {"find_neighbours", "< reach * reach", "< reach * reach - 1e-6"}});
}

TEST_CASE("an index past the end is caught, though the checks use the same kind of vector") {
    for (const TaskResult& task :
         verdicts_on("06", {{"sort_by_cell", "cell < cell_count", "cell <= cell_count"},
                            {"find_neighbours", "+ left]", "+ left - (i == 0)]"}}))
        CHECK(task.status == Status::crashed);
}

}  // namespace
}  // namespace motes
