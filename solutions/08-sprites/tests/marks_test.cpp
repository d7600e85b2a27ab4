// Answers that are nearly right, and what the checks make of them.
#include "autograder/tests/marks.hpp"

namespace motes {
namespace {

TEST_CASE("an answer that is wrong for a few values loses marks, and a tiny guard none") {
    check_each_costs_some_marks(
        "08", {{"fade_with_age", "/ 0.8), 0.0)", "/ 0.8), -100.0)"},
               {"size_by_distance", "/ depth", "/ max(depth, 0.1)"},
               {"textured_sprite", "pixel = texel", "if (texel.a < 0.1) discard; pixel = texel"}});
    check_each_is_harmless("08", {{"fade_with_age", "age / lifetime", "age / (lifetime + 1e-6)"},
                                  {"size_by_distance", "/ depth", "/ max(depth, 1e-6)"}});
}

TEST_CASE("a wrong picture is shown for round numbers, though it passes the examples") {
    const auto tasks = verdicts_on("08", {{"fade_with_age", "age / lifetime", "age / 5.0"}});
    for (const Quantity& input : tasks[0].failure.value().inputs.quantities) {
        for (const double number : input.numbers)
            CHECK(1000 * number == Approx(round(1000 * number)).epsilon(0).margin(1e-6));
    }
}

TEST_CASE("what is said of a wrong picture is true of it") {
    const auto tasks =
        verdicts_on("08", {{"squares", "projection * view * vec4(position, 1.0)",
                            "vec4((projection * view * vec4(position, 1.0)).xyz, 1.0)"},
                           {"round_points", "> 0.5", "> 0.25"},
                           {"fade_with_age", "/ 0.8), 0.0)", "/ 0.8), -100.0)"}});
    CHECK_THAT(tasks[0].message,
               has_text("divides its x, y and z by its w") && !has_text("fourth"));
    CHECK_THAT(tasks[1].message, has_text("half of the point's 62"));
    CHECK_THAT(tasks[2].message, has_text("an opacity below 0"));
}

}  // namespace
}  // namespace motes
