// The real gdb, driven as a student and as VS Code would.
#include <nlohmann/json.hpp>

#include "autograder/tests/answers.hpp"
#include "autograder/text/strings.hpp"
#include "framework/tests/catch.hpp"

namespace motes {
namespace {

struct AtTheDebugger : CourseCopy {
    AtTheDebugger() : CourseCopy("01-projectile") {}

    void save(const Sources& sources) const { write_file(answer, sources.at("projectile.cpp")); }

    /// What `launch` prints when `typed` is its input.
    std::string session(Launch launch, const std::string& typed) const {
        write_file(course().root / "typed", typed);
        launch.arguments.insert(launch.arguments.begin(),
                                {"sh", "-c", R"(exec "$@" <"$0")", course().root / "typed"});
        launch.merges_errors = true;
        return run(launch).output;
    }

    Sources reference = reference_sources(course().assignment("01"));
    std::filesystem::path answer = course().assignment("01").student_path("projectile.cpp");
};

TEST_CASE_METHOD(AtTheDebugger, "check --debug stops on the failing case") {
    save(starting_with(reference, "aim_at_ring", "start = {};"));
    const std::string output = session(command({"check", "01", "--debug"}), "");
    CHECK_THAT(output, has_text("motes::projectile::aim_at_ring (start=("));
    CHECK_THAT(output, has_text("projectile.cpp:"));
}

TEST_CASE_METHOD(AtTheDebugger, "passing code can be stepped through, and vectors are at home") {
    save(reference);
    const std::string output =
        session(command({"check", "01", "--debug"}),
                "set var body.velocity.x = 3\nset var body.velocity.y = 4\nset var dt = 0.1\n"
                "step\nstep\nprint body.velocity * dt\nprint length(body.velocity)\n"
                "print body.velocity * 2 - body.velocity / 2\nprint body\nframe\n");
    CHECK_THAT(output, has_text("$1 = (0.3, 0.4)") && has_text("$2 = 5\n") &&
                           has_text("$3 = (4.5, 6)") && has_text("velocity = (3, 4)}"));
    CHECK_THAT(output, has_text("#0  motes::projectile::explicit_euler") && has_text("dt=0.1)") &&
                           has_text("const Vec2 velocity =") && !has_text("glm::"));
}

TEST_CASE_METHOD(AtTheDebugger, "F5 stops first in the task under the cursor, in the edited file") {
    save(reference);
    const std::string text = read_file(answer);
    const auto line_of = [&](const std::string& code) {
        return std::to_string(split_lines(text.substr(0, text.find(code))).size());
    };
    const auto settings = [&](const std::string& file) {
        std::string json = read_file(Course::locate().root / ".vscode" / file);
        json = replace_all(json, "${workspaceFolder}", course().root.string());
        json = replace_all(json, "${fileDirnameBasename}", "01-projectile");
        return nlohmann::json::parse(replace_all(json, "${lineNumber}", line_of("2. Add how")));
    };
    const auto launch = settings("launch.json")["configurations"][0];
    const auto task = settings("tasks.json")["tasks"][1];
    REQUIRE(task["label"] == launch["preLaunchTask"]);
    REQUIRE(motes(task["args"].get<std::vector<std::string>>()).succeeded());

    // These are what the C/C++ extension sends, in its order.
    std::string typed;
    for (const auto& step : launch["setupCommands"])
        typed += step["text"].get<std::string>() + '\n';
    typed += "-environment-cd " + launch["cwd"].dump() + "\n-file-exec-and-symbols " +
             launch["program"].dump() + "\n-break-insert -f main\n-break-insert -f \"" +
             answer.string() + ':' + line_of("return coasted") + "\"\n-exec-run\n-exec-continue\n";
    std::vector<std::string> stops;
    const std::string output = session({{"gdb", "-q", "--interpreter=mi"}}, typed);
    for (const std::string& line : split_lines(output)) {
        if (line.starts_with("*stopped")) stops.push_back(line);
    }
    INFO(output);
    REQUIRE(stops.size() == 2);
    CHECK_THAT(stops[0], has_text("exact_position") && has_text("fullname=\"" + answer.string()));
    CHECK_THAT(stops[1], has_text("line=\"" + line_of("return coasted") + '"'));
}

}  // namespace
}  // namespace motes
