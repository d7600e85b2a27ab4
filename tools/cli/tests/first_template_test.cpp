// first_template/ is what `motes new 98-first` wrote in the first release. It must never be edited.
#include "autograder/tests/answers.hpp"
#include "framework/tests/catch.hpp"

namespace motes {
namespace {

TEST_CASE("an assignment begun with the first release still passes verify and runs its demo") {
    const CourseCopy copy(std::vector<std::string>{"framework"});
    const std::filesystem::path root = copy.course().root;
    std::filesystem::copy(Course::locate().root / "tools/cli/tests/first_template", root,
                          std::filesystem::copy_options::recursive);
    const Finished verified = copy.motes({"verify", "98"});
    INFO(verified.output << verified.errors);
    CHECK(verified.exit_code == 0);
    CHECK_THAT(verified.output, has_text("2 of 2 mistakes named"));
    const std::filesystem::path table = root / "orbit.csv";
    CHECK(copy.motes({"demo", "98", "--headless", "--steps", "1", "--csv", table}).exit_code == 0);
    CHECK(read_file(table) == "t,x,y\n0.000000,3.000000,0.000000\n0.020000,2.996800,0.040000\n");
}

}  // namespace
}  // namespace motes
