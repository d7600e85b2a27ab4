// Calling a library that a student's file might make crash, loop or eat memory.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "autograder/platform/files.hpp"

namespace motes {

/// A copy of this process that answers questions, and alone suffers what comes of that. Make one
/// only while no other thread is at work, since the copy has none of them.
class ForkedHelper {
public:
    /// 0 is no limit. The memory is on top of what this process has now.
    struct Limits {
        int cpu_seconds = 0;
        int memory_mb = 0;
    };

    /// `answer` runs in the copy alone. Throws SetupError.
    ForkedHelper(Limits limits, const std::function<std::string(char question)>& answer);
    ForkedHelper(const ForkedHelper&) = delete;
    ForkedHelper& operator=(const ForkedHelper&) = delete;
    ~ForkedHelper();

    /// Nothing if it has crashed, thrown or run out of time.
    std::optional<std::string> ask(char question) const;

private:
    int id_ = 0;
    Descriptor line_;
};

}  // namespace motes
