#include "tools/markdown/markdown.hpp"

#include "autograder/text/strings.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tools/markdown/lecture.hpp"
#include "tools/markdown/tex.hpp"

namespace motes {
namespace {

std::string plain_text(const std::string& markdown) {
    std::vector<std::string> lines;
    for (const MarkdownBlock& block : read_markdown(markdown, spell_tex).blocks)
        lines.push_back(block.text);
    return join(lines, "\n");
}

std::string unlinked(const std::string& markdown) {
    std::vector<TextEdit> edits;
    for (const MarkdownLink& link : read_markdown(markdown).links) {
        REQUIRE((link.begin < link.text_begin && link.text_begin <= link.text_end &&
                 link.text_end < link.end && link.end <= markdown.size()));
        edits.insert(edits.end(), {{link.begin, link.text_begin}, {link.text_end, link.end}});
    }
    return with_edits(markdown, edits);
}

TEST_CASE("a lecture's Markdown reads as plain text") {
    CHECK(plain_text("Is **it**\n[above](a.md) `v*dt`?\n\n- One") == "Is it above v*dt?\n- One");
    CHECK(plain_text("1. One\n\n2. Two\n\n| a | b |\n|---|---|\n| c | d |") ==
          "1. One\n2. Two\na | b\nc | d");
    CHECK(plain_text(R"($\tfrac12 g\,\Delta t^2 \approx \frac{2}{\omega_0}$)") == "½ g Δt² ≈ 2/ω₀");
    CHECK(plain_text(R"($\sqrt{k/m}$ and $\mathbf{x}_{n+1} = 10^{-3}$)") ==
          "√(k/m) and xₙ₊₁ = 10⁻³");
    CHECK(plain_text("$5 [or (so)") == "$5 [or (so)");
}

TEST_CASE("links are found in every spelling, and nothing that only looks like one") {
    CHECK(unlinked("[*a* [1]](b(2).md \"c (d)\"), [![e](f.png)](<g h.md>)!") == "*a* [1], e!");
    CHECK(unlinked("[x]: a.md\n\n![](b.png)[c][x] [x] [x][]") == "[x]: a.md\n\nc x x");
    CHECK(unlinked("[![a](https://example.org/a.png)](b.md)") == "![a](https://example.org/a.png)");
    const std::string none = "<https://example.org> `f[i](x)` $g[i](x)$\n~~~\nh[i](x)\n~~~\n";
    CHECK(unlinked(none) == none);
    CHECK(read_markdown(none + "after").blocks.at(1).end == none.size());

    const std::vector<std::string> parts{"[",    "]",        "](a)", "![",    "(",     ")",
                                         "`",    "$",        "\\",   "*",     "a",     "\n",
                                         "\n\n", "[a]: b\n", "- ",   "```\n", "<a:b>", "# "};
    Random any(2);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string page;
        for (int i = 0; i < 12; ++i) page += parts[any.bits() % parts.size()];
        CAPTURE(page);
        REQUIRE(unlinked(page).size() <= page.size());
    }
}

TEST_CASE("a lecture's demos and predictions are read from its Markdown") {
    const std::string markdown =
        "## Try\n```sh\n# a comment\n./motes demo 01 --set dt=0.1  # why\n./motes check 01\n```\n"
        "## Predict\nHigh or low?\n<details>\n<summary>Answer</summary>\n\nHigh.\n</details>\n"
        "## Verify\n```sh\n./motes demo 01\n./motes demo 02\n```\n### Runge-Kutta, again?\n## "
        "Try\n";
    const std::vector<LectureStep> steps = lecture_steps(markdown);
    REQUIRE(steps.size() == 3);
    CHECK(steps[0].arguments == std::vector<std::string>{"01", "--set", "dt=0.1"});
    CHECK(steps[1].question == "High or low?");
    CHECK(steps[1].answer == "High.");
    CHECK(steps[2].question.empty());
    CHECK(heading_anchors(markdown) ==
          std::vector<std::string>{"try", "predict", "verify", "runge-kutta-again", "try-1"});
}

TEST_CASE("Read is cut down to slides, and Modify asks its question") {
    const std::string markdown =
        "# Title\nIntro.\n## Read\n### Steps\nFirst.\n\n$$x^2$$\n\nSecond.\n### Empty\n"
        "## Try\nNot read.\n## Modify\nHit the ring.\n```\n./motes demo 01\n```\n";
    const std::vector<LectureReading> readings = lecture_readings(markdown);
    REQUIRE(readings.size() == 1);
    CHECK(readings[0].heading == "Steps");
    CHECK(readings[0].opening == "First.");
    CHECK(readings[0].formulas == std::vector<std::string>{"x²"});
    CHECK(lecture_steps(markdown).at(0).question == "Hit the ring.");
}

TEST_CASE("a command may go on over lines, and one that shows nothing is no step of a lecture") {
    using Words = std::vector<std::string>;
    const std::string markdown =
        "./motes list\n```sh\n./motes demo 01 \\\n  --headless\n./motes demo 02 \\\n  --set "
        "dt=1\n```\n";
    CHECK(fenced_commands(markdown) ==
          std::vector<Words>{{"demo", "01", "--headless"}, {"demo", "02", "--set", "dt=1"}});
    REQUIRE(lecture_steps(markdown).size() == 1);
    CHECK(lecture_steps(markdown)[0].arguments == Words{"02", "--set", "dt=1"});
}

}  // namespace
}  // namespace motes
