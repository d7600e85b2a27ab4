// Leaving no temporary files, however a command ends.
#pragma once

#include <optional>

#include "autograder/platform/files.hpp"

namespace motes {

/// The temporary folder of this process and of those that it starts. A killed run cannot remove
/// its copies of students' work, so another process waits for this one to end, and does.
/// Make it before any thread. Where it cannot be made, the temporary folder stays what it was.
class RunFolder {
public:
    RunFolder();
    RunFolder(const RunFolder&) = delete;
    RunFolder& operator=(const RunFolder&) = delete;
    ~RunFolder();

private:
    std::optional<ScratchFolder> folder_;
    Descriptor lifeline_;
    int sweeper_ = -1;
};

}  // namespace motes
