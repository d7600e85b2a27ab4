#include "framework/parallel.hpp"

#include <algorithm>
#include <exception>
#include <mutex>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace motes {
namespace {

void use_threads([[maybe_unused]] int threads) {
#ifdef _OPENMP
    omp_set_num_threads(std::max(threads, 1));
#endif
}

}  // namespace

int thread_count() {
#ifdef _OPENMP
    return omp_get_max_threads();
#else
    return 1;
#endif
}

ThreadCount::ThreadCount(int threads) {
    use_threads(threads);
}

ThreadCount::~ThreadCount() {
    use_threads(before_);
}

void parallel_chunks(std::size_t count, std::size_t chunk,
                     const std::function<void(std::size_t, std::size_t)>& work) {
    const std::size_t chunks = (count + chunk - 1) / chunk;
    std::mutex failure_mutex;
    std::exception_ptr failure;
    std::size_t failed_chunk = chunks;

#ifdef _OPENMP
#pragma omp parallel for schedule(guided) if (chunks > 1)
#endif
    for (std::size_t i = 0; i < chunks; ++i) {
        // An exception that left an OpenMP loop would end the program.
        try {
            work(i * chunk, std::min(count, (i + 1) * chunk));
        } catch (...) {
            const std::lock_guard lock(failure_mutex);
            if (i < failed_chunk) {
                failed_chunk = i;
                failure = std::current_exception();
            }
        }
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace motes
