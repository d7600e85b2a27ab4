// How a task says that nobody has written it yet.
#pragma once

namespace motes {

/// Not a std::exception, so that a student's own `catch` is unlikely to swallow it.
struct [[gnu::visibility("default")]] NotStarted {
    const char* function;
    int line = 0;  ///< 0 when the function is absent from the file.
};

/// Stands in a task's body until you replace it with your own code.
[[noreturn, gnu::visibility("default")]] void not_started(
    const char* function = __builtin_FUNCTION(), int line = __builtin_LINE());

/// Runs `work` and returns true, or returns false if it reached an unwritten task. A scene uses
/// this to show the finished part of a half-done assignment.
template <class Work>
bool attempt(const Work& work) {
    try {
        work();
        return true;
    } catch (const NotStarted&) {
        return false;
    }
}

}  // namespace motes
