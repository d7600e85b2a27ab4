#include "tools/viewer/play/allocations.hpp"

#include <cstdlib>
#include <new>

namespace motes {
namespace {

std::size_t& allocation_tally() {
    thread_local std::size_t bytes = 0;
    return bytes;
}

}  // namespace

std::size_t bytes_allocated() {
    return allocation_tally();
}

}  // namespace motes

// Never inlined: a compiler that sees free() meet new warns of a mismatch.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    motes::allocation_tally() += size;
    return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
