// Finding the line of a crash or an endless loop.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace motes {

/// From now on a fatal signal (or SIGXCPU, which a parent can send to a hung child) first writes
/// a line to the channel for each call on the stack, and then ends the process as it would have.
void report_crashes_on_channel();

/// From such lines, the offsets of the calls inside the shared library `library`, innermost first.
std::vector<std::uint64_t> crash_offsets(std::string_view channel, const std::string& library);

}  // namespace motes
