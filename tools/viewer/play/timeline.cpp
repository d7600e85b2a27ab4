#include "tools/viewer/play/timeline.hpp"

#include <algorithm>

namespace motes {
namespace {

constexpr int widest_spacing = 64;
constexpr std::size_t most_snapshots = 2048;

}  // namespace

bool Timeline::wants(int step) const {
    return fits_ && step % spacing_ == 0 && (empty() || step > snapshots_.back().step);
}

void Timeline::keep(Snapshot snapshot) {
    // Copying a scene that can never be kept would only slow it down.
    fits_ = snapshot.bytes <= budget_;
    snapshots_.push_back(std::move(snapshot));
    while (bytes() > budget_ || snapshots_.size() > most_snapshots) {
        if (spacing_ < widest_spacing) {
            spacing_ *= 2;
            std::erase_if(snapshots_, [this](const Snapshot& s) { return s.step % spacing_ != 0; });
        } else {
            snapshots_.pop_front();
        }
    }
}

void Timeline::forget_after(int step) {
    while (!empty() && snapshots_.back().step > step) snapshots_.pop_back();
}

const Timeline::Snapshot* Timeline::before(int step) const {
    const auto later = std::partition_point(snapshots_.begin(), snapshots_.end(),
                                            [step](const Snapshot& s) { return s.step <= step; });
    return later == snapshots_.begin() ? nullptr : &*std::prev(later);
}

std::size_t Timeline::bytes() const {
    std::size_t total = 0;
    for (const Snapshot& snapshot : snapshots_) total += snapshot.bytes;
    return total;
}

}  // namespace motes
