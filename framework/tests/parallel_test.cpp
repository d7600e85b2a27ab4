#include "framework/parallel.hpp"

#include <vector>

#include "framework/tests/catch.hpp"

namespace motes {

TEST_CASE("a parallel loop visits each index once, on any number of threads") {
    for (const int threads : {1, 2, 5}) {
        const ThreadCount chosen(threads);
        for (const std::size_t count : {0, 1, 64, 65, 1000}) {
            std::vector<int> visits(count);
            parallel_for(
                count, [&](std::size_t i) { ++visits.at(i); }, 64);
            CHECK(visits == std::vector<int>(count, 1));
        }
    }
}

TEST_CASE("a parallel loop rethrows the exception of its lowest index") {
    const ThreadCount chosen(4);
    std::size_t thrown = 0;
    try {
        parallel_for(
            1000,
            [](std::size_t i) {
                if (i % 300 == 299) throw std::size_t{i};
            },
            10);
    } catch (const std::size_t index) {
        thrown = index;
    }
    CHECK(thrown == 299);
}

TEST_CASE("the number of threads is restored") {
    const int before = thread_count();
    {
        const ThreadCount one(1);
        CHECK(thread_count() == 1);
    }
    CHECK(thread_count() == before);
}

}  // namespace motes
