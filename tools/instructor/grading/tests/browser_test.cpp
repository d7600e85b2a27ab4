// The class report in a real browser. It needs Chromium, so only `.ci/run` asks for it.
#include <fmt/format.h>
#include <sys/stat.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "autograder/platform/process.hpp"
#include "tools/instructor/grading/tests/classroom.hpp"

namespace motes::grading::testing {
namespace {

/// One tab, driven by the DevTools protocol over a pair of pipes.
class Browser {
public:
    using Json = nlohmann::json;

    Browser() : chromium_(launch()), to_(folder_ / "to"), from_(folder_ / "from") {
        call("Browser.setDownloadBehavior",
             {{"behavior", "allow"}, {"downloadPath", folder_ / "downloads"}});
        const Json tab = call("Target.createTarget", {{"url", "about:blank"}});
        session_ =
            call("Target.attachToTarget", {{"targetId", tab.at("targetId")}, {"flatten", true}})
                .at("sessionId");
        call("Page.enable", Json::object());
    }

    Json call(const std::string& method, const Json& parameters) {
        Json message{{"id", ++calls_}, {"method", method}, {"params", parameters}};
        if (!session_.empty()) message["sessionId"] = session_;
        to_ << message.dump() << '\0' << std::flush;
        Json reply = receive();
        while (reply.value("id", 0) != calls_) reply = receive();
        return reply.at("result");
    }

    void load(const std::string& method, const Json& parameters) {
        has_loaded_ = false;
        call(method, parameters);
        while (!has_loaded_) receive();
    }

    /// Waits a turn first, for whatever the last click set off.
    std::string evaluate(const std::string& script) {
        const Json reply =
            call("Runtime.evaluate",
                 {{"expression",
                   "new Promise((go) => setTimeout(go, 20)).then(() => String(" + script + "))"},
                  {"awaitPromise", true},
                  {"userGesture", true}});
        INFO(reply.dump());
        REQUIRE_FALSE(reply.contains("exceptionDetails"));
        return reply.at("result").at("value");
    }

    std::string on(const std::string& selector, const std::string& member) {
        return evaluate("document.querySelector('" + selector + "')." + member);
    }

    void type(const std::string& selector, const std::string& text) {
        on(selector, "focus()");
        on(selector, "select()");
        call("Input.insertText", {{"text", text}});
    }

    std::filesystem::path downloaded(const std::string& name) const {
        std::filesystem::path file = folder_ / "downloads" / name;
        for (int wait = 0; wait < 1200 && !(exists(file) && file_size(file) > 0); ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        return file;
    }

private:
    Launch launch() const {
        REQUIRE(find_program("chromium"));
        for (const char* pipe : {"to", "from"})
            REQUIRE(mkfifo((folder_ / pipe).c_str(), 0600) == 0);
        // Its own sandbox does not start as root, and it is to look up no host.
        return {{"sh", "-c",
                 "exec timeout 300 chromium --headless --no-sandbox --disable-gpu "
                 "--remote-debugging-pipe "
                 "--disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
                 "--user-data-dir=profile 3<to 4>from >log 2>&1"},
                folder_.path()};
    }

    Json receive() {
        std::string text;
        if (!std::getline(from_, text, '\0'))
            FAIL("Chromium ended: " << read_file(folder_ / "log"));
        Json message = Json::parse(text);
        has_loaded_ |= message.value("method", "") == "Page.loadEventFired";
        return message;
    }

    ScratchFolder folder_;
    Child chromium_;
    std::ofstream to_;
    std::ifstream from_;
    std::string session_;
    int calls_ = 0;
    bool has_loaded_ = false;
};

}  // namespace

TEST_CASE("a report of 300 is sorted, searched and marked, and its download graded", "[.browser]") {
    Classroom room;
    room.add_rubric("essay", 5, {"essay.md"});
    std::string roster = "Student,ID,Section,Lab (5)\nPoints Possible,,,15\n";
    for (int id = 1; id <= 300; ++id) {
        roster += fmt::format("\"{}\",{},,\n",
                              id == 42 ? "=Zoë, <i>Example" : fmt::format("Student {}", id), id);
        room.hand_in({{fmt::format("{}/orbit.cpp", id), id % 2 == 0 ? ten : six},
                      {fmt::format("{}/essay.md", id), "Words"}});
    }
    room.roster(roster);
    room.overrides("id,essay,excused,note\n7,3,,\n8,1,,\n9,,yes,\"Ill, \"\"again\"\"\"\n10,4,,\n");
    room.grades();

    Browser browser;
    browser.load("Page.navigate", {{"url", "file://" + room.out("index.html").string()}});
    const auto first_ids = [&] {
        return browser.evaluate(
            "[...document.querySelectorAll('.roll tbody tr')].filter((row) => row.offsetHeight)"
            ".slice(0, 4).map((row) => row.cells[1].textContent)");
    };
    browser.on(".roll th.number button", "click()");
    CHECK(first_ids() == "7,8,10,1");  // 9, 11 and 14 points, and then those with no score
    browser.on(".roll th.number button", "click()");
    CHECK(first_ids() == "10,8,7,1");
    browser.type("#search", "example ZOE");
    CHECK(first_ids() == "42");

    const std::string comment = "- \"Clear\", and\nshort; </b> ✓";
    browser.on("#start", "click()");
    CHECK(browser.on("#who", "textContent") == "=Zoë, <i>Example");
    CHECK(browser.on("#desk iframe", "getAttribute('src')") == "marking/42.html");
    browser.type("[name=essay]", "6");
    browser.on("#desk .download", "click()");
    CHECK_THAT(browser.on("[name=essay]", "validationMessage"), has_text("0 to 5"));
    browser.type("[name=essay]", "4,5");
    browser.type("[name=comment]", comment);
    browser.load("Page.reload", Browser::Json::object());
    CHECK(browser.on("[name=essay]", "value") == "4,5");
    CHECK(browser.on(".progress", "textContent") == "295 to mark · 2 not downloaded");
    browser.on(".roll [href=\"#mark=7\"]", "click()");
    browser.type("[name=essay]", "5");
    browser.on("#desk .download", "click()");

    room.request.overrides = browser.downloaded("77-orbit-overrides.csv");
    auto rows = room.grades();
    CHECK(rows["42"]["score"] == "14.5");
    CHECK(rows["7"]["score"] == "11");
    CHECK(rows["8"]["score"] == "11");
    CHECK(rows["9"]["status"] == "excused");
    CHECK_THAT(rows["9"]["notes"], has_text("Ill, \"again\""));
    CHECK(rows["43"]["score"].empty());
    CHECK_THAT(room.text("feedback/42.html"),
               has_text(">- &quot;Clear&quot;, and\nshort; &lt;/b&gt; ✓<"));

    // What a later run was told wins over what the browser still holds.
    room.overrides("id,essay\n7,2\n");
    room.grades();
    browser.load("Page.reload", Browser::Json::object());
    CHECK(browser.on("[name=essay]", "value") == "2");
}

}  // namespace motes::grading::testing
