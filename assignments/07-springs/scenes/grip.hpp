// The mouse takes hold of a particle, and pulls it as an anchored spring does.
#pragma once

#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::springs {

/// `offset`, shortened if it is longer than `limit`.
inline Vec3 no_longer_than(Vec3 offset, double limit) {
    return length(offset) > limit ? limit * normalize(offset) : offset;
}

class Grip {
public:
    /// It takes a particle from at most `reach` metres away, and pulls no harder beyond that.
    explicit Grip(double reach) : reach_(reach) {}

    void follow(const Pointer& pointer, const std::vector<Vec3>& positions) {
        if (!pointer.held) {
            index_.reset();
            return;
        }
        if (!index_) take_nearest(pointer, positions);
        if (index_) target_ = pointer.level_with(target_);
    }

    std::optional<int> index() const { return index_; }
    Vec3 target() const { return target_; }

    /// The force on the held particle, with the pointer as the anchor.
    Vec3 pull(const Tasks& code, Vec3 position, double k) const {
        return code.anchored_spring(position, position + no_longer_than(target_ - position, reach_),
                                    k);
    }

    void draw(Picture& picture, const std::vector<Vec3>& positions) const {
        if (!index_) return;
        const std::vector<Place> ends{place(positions[*index_]), place(target_)};
        picture.add(Lines{.places = ends, .colour = palette::purple});
        picture.add(Points{.places = ends, .colour = palette::purple});
    }

private:
    void take_nearest(const Pointer& pointer, const std::vector<Vec3>& positions) {
        double nearest = reach_;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const double gap = distance(positions[i], pointer.level_with(positions[i]));
            if (!(gap < nearest)) continue;
            nearest = gap;
            index_ = static_cast<int>(i);
            target_ = positions[i];
        }
    }

    double reach_;
    std::optional<int> index_;
    Vec3 target_;
};

}  // namespace motes::springs
