// format-1/ holds files as the first releases recorded them. Students keep such files for a whole
// term while Motes changes around them, so never regenerate these: add a folder for a new format.
#include <cmath>

#include "autograder/answer_files.hpp"
#include "tools/course/release/copy/copy.hpp"
#include "tools/course/release/copy/read_release.hpp"
#include "tools/course/release/tests/campus.hpp"

namespace motes::releases::testing {
namespace {

Assignment first_format() {
    return load_assignment(Course::locate().root / "tools/course/release/tests/format-1",
                           "01-fall");
}

}  // namespace

TEST_CASE("a manifest of format 1 still tells which files are untouched") {
    const fs::path root = first_format().root;
    const Part part = read_release(root).manifest.at("01-fall");
    CHECK(part.made == "2030-02-01 09:30:00.000000");
    CHECK(part.starters == std::set<std::string>{"assignments/01-fall/fall.cpp"});
    CHECK(Copy(root).is_untouched("assignments/01-fall/assignment.toml"));
}

TEST_CASE("answers and hints of format 1 are still read") {
    const Assignment fall = first_format();
    const Mistake mistake = load_mistakes(fall).at(0);
    CHECK(mistake.id == "upwards");
    CHECK(mistake.hint == "Things fall \"down\".");

    Checks checks;
    checks.all.push_back({.task = "drop", .name = "one second"});
    const Sheet sheet =
        read_sheet(fall.recorded_folder() / "answers/drop.expected", checks, "drop");
    REQUIRE(sheet.cases.size() == 1);
    CHECK(sheet.cases[0].inputs["gravity"].vec2() == Vec2{0, -9.8});
    CHECK(sheet.cases[0].inputs["steps"].kind == Quantity::Kind::whole);
    CHECK(sheet.expected[0]["heights"].numbers == std::vector{0.0, -4.9});
    CHECK(sheet.expected[0]["heights"].is_list);

    const Fingerprint known =
        read_fingerprints(fall.recorded_folder() / "answers/drop.mistakes").at(0);
    CHECK(known.mistake == "upwards");
    CHECK(std::isnan(known.outcomes.at(0)["heights"].numbers.at(0)));
    CHECK(known.outcomes.at(0)["heights"].numbers.at(1) == 4.9);
}

}  // namespace motes::releases::testing
