// What a running process is doing, seen from outside.
#pragma once

#include <string>

namespace motes {

struct ProcessUsage {
    /// As `ps` has it: R runs or waits for a core, D waits for a disk, S sleeps, T is stopped.
    char state = 'R';
    std::string processor_time;  ///< Good only for telling whether it has changed.
    long resident_kilobytes = 0;
};

/// From /proc, or where there is none, as on macOS, from `ps`.
ProcessUsage usage_of(int id);
ProcessUsage usage_from_ps(int id);

}  // namespace motes
