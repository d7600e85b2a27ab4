// A rectangle of the screen, with y downwards.
#pragma once

#include <algorithm>

#include "framework/vec.hpp"

namespace motes {

struct Box {
    Vec2 low;
    Vec2 high;

    Vec2 size() const { return high - low; }
    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    Vec2 centre() const { return (low + high) / 2; }

    bool contains(Vec2 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
    bool overlaps(const Box& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
               other.low.y < high.y;
    }
    Box inset(Vec2 margin) const {
        return {min(low + margin, centre()), max(high - margin, centre())};
    }

    // Each cuts a strip off this box and returns it.
    Box take_left(double amount) {
        Box strip{low, {low.x + std::min(floor(amount), width()), high.y}};
        low.x = strip.high.x;
        return strip;
    }
    Box take_right(double amount) {
        Box strip{{high.x - std::min(floor(amount), width()), low.y}, high};
        high.x = strip.low.x;
        return strip;
    }
    Box take_top(double amount) {
        Box strip{low, {high.x, low.y + std::min(floor(amount), height())}};
        low.y = strip.high.y;
        return strip;
    }
    Box take_bottom(double amount) {
        Box strip{{low.x, high.y - std::min(floor(amount), height())}, high};
        high.y = strip.low.y;
        return strip;
    }
};

}  // namespace motes
