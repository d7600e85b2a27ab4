// How fast this machine is, at this moment.
#pragma once

namespace motes {

/// The seconds that the standard machine needs for what this one does in a second of processor
/// time. It takes about 10 ms to find out.
double machine_pace();

}  // namespace motes
