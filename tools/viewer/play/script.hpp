// What the user did at each step, so that going back and forwards again gives the same result.
#pragma once

#include <map>
#include <memory>

#include "framework/scene.hpp"

namespace motes {

class Script {
public:
    struct Cue {
        Pointer pointer;                         ///< For the step that starts here.
        std::shared_ptr<const Choices> choices;  ///< In force from here. Null for the first ones.
    };

    const Cue& at(int step) const { return std::prev(cues_.upper_bound(step))->second; }

    /// Replaces everything from `step` onwards.
    void rewrite(int step, const Cue& cue) {
        cues_.erase(cues_.upper_bound(step), cues_.end());
        const Cue& old = at(step);
        const bool same = old.choices == cue.choices && old.pointer.over == cue.pointer.over &&
                          old.pointer.held == cue.pointer.held &&
                          old.pointer.origin == cue.pointer.origin &&
                          old.pointer.direction == cue.pointer.direction;
        if (!same) cues_[step] = cue;
    }

    /// Keeps only what is needed from `step` onwards.
    void forget_before(int step) {
        const auto needed = std::prev(cues_.upper_bound(step));
        if (needed != cues_.begin()) cues_.erase(std::next(cues_.begin()), needed);
    }

private:
    std::map<int, Cue> cues_{{0, {}}};
};

}  // namespace motes
