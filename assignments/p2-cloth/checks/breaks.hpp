// The measures of a film of springs, from which some go missing.
#pragma once

#include <algorithm>

#include "autograder/checks/trials.hpp"
#include "trials.hpp"

namespace motes::cloth {

inline auto same_as(const Spring& spring) {
    return [&spring](const Spring& other) {
        return std::minmax(other.first, other.second) == std::minmax(spring.first, spring.second) &&
               other.rest_length == spring.rest_length && other.stiffness == spring.stiffness;
    };
}

inline Reading strangers(const Tearing& /*start*/, const Film<Spring>& film) {
    return over_frames(film, [&](int /*step*/, const std::vector<Spring>& now) {
        int count = 0;
        auto next = film[0].begin();
        for (const Spring& spring : now) {
            const auto found = std::find_if(next, film[0].end(), same_as(spring));
            if (found == film[0].end()) {
                ++count;
            } else {
                next = found + 1;
            }
        }
        return at_most(count, 0);
    });
}

/// The most springs of which `is_wrong(step, the last that it should survive, is there)` holds.
template <class Test>
Reading wrong_springs(const Tearing& start, const Film<Spring>& film, const Test& is_wrong) {
    return over_frames(film, [&](int step, const std::vector<Spring>& now) {
        int count = 0;
        for (std::size_t i = 0; i < film[0].size(); ++i)
            if (is_wrong(step, start.lasts[i], std::ranges::any_of(now, same_as(film[0][i]))))
                ++count;
        return at_most(count, 0);
    });
}

inline Reading broken_early(const Tearing& start, const Film<Spring>& film) {
    return wrong_springs(start, film, [&](int step, int last, bool is_there) {
        return !is_there && step <= last && last < start.steps;
    });
}

inline Reading broken_late(const Tearing& start, const Film<Spring>& film) {
    return wrong_springs(start, film,
                         [](int step, int last, bool is_there) { return is_there && step > last; });
}

inline Reading crushed(const Tearing& start, const Film<Spring>& film) {
    return wrong_springs(start, film, [&](int /*step*/, int last, bool is_there) {
        return !is_there && last == start.steps;
    });
}

}  // namespace motes::cloth
