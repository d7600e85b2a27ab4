#include "framework/history.hpp"

#include "framework/tests/catch.hpp"

TEST_CASE("a history keeps its latest items, oldest first") {
    motes::History<int> history(3);
    history.add(1);
    history.add(2);
    CHECK(history.items() == std::vector{1, 2});
    for (int i = 3; i <= 10; ++i) history.add(i);
    CHECK(history.items() == std::vector{8, 9, 10});
    CHECK(history.latest() == 10);
}
