// What a machine may do to Motes before it is even built.
#include "autograder/tests/answers.hpp"
#include "framework/tests/catch.hpp"

namespace motes {
namespace {

TEST_CASE("a download that is not the pinned one is refused") {
    const ScratchFolder folder;
    const std::string archive = folder / "mirror/g-truc/glm/archive/1.0.1.tar.gz";
    write_file(archive, "");
    write_file(folder / "source/CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.22)\nproject(Trial NONE)\ninclude(\"" +
                   (Course::locate().root / "cmake/Fetch.cmake").string() +
                   "\")\nmotes_fetch(glm)\n");
    REQUIRE(run({{"tar", "-czf", archive, "source"}, folder.path()}).succeeded());
    const Finished cmake = run({.arguments = {"cmake", "-GNinja", "-Ssource", "-Bbuild",
                                              "-DMOTES_DOWNLOADS=" + (folder / "mirror").string()},
                                .folder = folder.path(),
                                .merges_errors = true});
    CHECK_FALSE(cmake.succeeded());
    CHECK_THAT(cmake.output, has_text("does not match"));
}

}  // namespace
}  // namespace motes
