// Loops over many particles, on all cores.
#pragma once

#include <cstddef>
#include <functional>

namespace motes {

inline constexpr std::size_t default_chunk = 4096;

/// How many threads a loop started from this thread would use.
int thread_count();

/// Sets that number for as long as it lives. Without OpenMP the number is always 1.
class ThreadCount {
public:
    explicit ThreadCount(int threads);
    ~ThreadCount();
    ThreadCount(const ThreadCount&) = delete;
    ThreadCount& operator=(const ThreadCount&) = delete;

private:
    int before_ = thread_count();
};

/// Calls `work(begin, end)` on consecutive ranges of `chunk` indices that cover [0, count).
/// The ranges do not depend on the number of threads, so neither does the result. If calls
/// throw, the exception of the lowest range is rethrown here.
[[gnu::visibility("default")]] void parallel_chunks(
    std::size_t count, std::size_t chunk,
    const std::function<void(std::size_t, std::size_t)>& work);

/// Calls `work(i)` for each i in [0, count). A call may write only what belongs to its own index.
/// For `work` to vectorise, capture by value (a span or a pointer for an array), and copy a struct
/// out of its array, change the copy and store it whole.
template <class Work>
void parallel_for(std::size_t count, const Work& work, std::size_t chunk = default_chunk) {
    parallel_chunks(count, chunk, [&work](std::size_t begin, std::size_t end) {
        // A local copy shows the compiler that no write in the loop changes the captures.
        const Work local = work;  // NOLINT(performance-unnecessary-copy-initialization)
        for (std::size_t i = begin; i < end; ++i) local(i);
    });
}

}  // namespace motes
