#include "autograder/checks/any.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "autograder/checks/compare.hpp"
#include "autograder/checks/task_checks.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::odd {
namespace {

Values one_of_each(Any& any) {
    return {{"size", any.size(1, 2)},
            {"share", any.share(0.25, 0.75)},
            {"count", any.count(1, 5)},
            {"length", any.size(1, 2, {0.5, 8})},
            {"side", any.either()}};
}

int unusual_in(const Values& in) {
    const auto is_outside = [&](const char* name, double low, double high) {
        return in[name].real() < low || in[name].real() > high ? 1 : 0;
    };
    return is_outside("size", 1, 2) + is_outside("share", 0.25, 0.75) + is_outside("count", 1, 5) +
           is_outside("length", 1, 2);
}

TEST_CASE("public cases reach each limit, one input at a time, and hidden ones go no further") {
    std::map<std::string, std::set<double>> seen;
    std::set<bool> sides_when_tiny;
    for (const Values& in : cases_to_the_limits(one_of_each)) {
        CHECK(unusual_in(in) == 1);
        for (const Quantity& one : in.quantities) seen[one.name].insert(one.real());
        if (in["size"].real() < 0.01) sides_when_tiny.insert(in["side"]);
    }
    CHECK(sides_when_tiny.size() == 2);
    const std::map<std::string, Vec2> limits{{"size", {0.005, 20000}},
                                             {"share", {0.005, 0.995}},
                                             {"count", {1, 1200}},
                                             {"length", {0.5, 8}}};
    Random random(1);
    int unusual = 0;
    for (int i = 0; i < 400; ++i) {
        const Values in = stretched_case(one_of_each, random);
        unusual += unusual_in(in);
        for (const auto& [name, ends] : limits)
            REQUIRE(in[name].real() == Approx(std::clamp(in[name].real(), ends.x, ends.y)));
    }
    CHECK(unusual > 250);
    for (const auto& [name, ends] : limits) {
        CHECK(*seen[name].begin() == Approx(ends.x));
        CHECK(*seen[name].rbegin() == Approx(ends.y));
    }
}

TEST_CASE("an Any brings a second check, in which a large input hides no small answer") {
    Checks checks;
    const auto gap = task(checks, &Tasks::gap);
    gap.check("any", 4).cases(1, [](Any& any) {
        return Inputs{Ball{{}, any.size(1, 2), 0}, Ball{}};
    });
    gap.check("plain").cases(1, [](Random&) { return Inputs{Ball{}, Ball{}}; });
    checks.add_stretched_checks();
    REQUIRE(checks.all.size() == 3);
    const Check& second = checks.all[2];
    CHECK(second.name == "any, with small and large values");
    CHECK(checks.all[0].share == 3);
    CHECK(second.share == 1);
    const auto passes = [&](double given) {
        return assess(second, {{"radius", 20000.0}}, {{"gap", 0.005}}, {{"gap", given}}).passed;
    };
    CHECK(passes(0.005 + 1e-6));
    CHECK_FALSE(passes(0.0049));
}

TEST_CASE("an extreme goes to the second check, and is refused where there is none") {
    Checks checks;
    const auto gap = task(checks, &Tasks::gap).extreme({{}, 0.001, 0}, {});
    gap.check("any").example({}, {}).cases(1, [](Any&) { return Inputs{Ball{}, Ball{}}; });
    checks.add_stretched_checks();
    CHECK(checks.all.at(0).examples.size() == 1);
    REQUIRE(checks.all.at(1).examples.size() == 1);
    CHECK(checks.all[1].examples[0].quantities.at(1).real() == 0.001);
    checks.all.clear();
    gap.check("plain");
    CHECK_THROWS_WITH(checks.add_stretched_checks(), has_text("'plain' of gap has an extreme"));
}

}  // namespace
}  // namespace motes::odd
