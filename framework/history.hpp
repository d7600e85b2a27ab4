// The recent past of a scene, for trails and plots.
#pragma once

#include <cstddef>
#include <vector>

namespace motes {

/// The latest `limit` items, oldest first, so that a demo left running needs no more memory.
template <class Item>
class History {
public:
    explicit History(std::size_t limit) : limit_(limit) {}

    void add(const Item& item) {
        items_.push_back(item);
        if (items_.size() > limit_) items_.erase(items_.begin());
    }

    const std::vector<Item>& items() const { return items_; }
    /// There must be one.
    const Item& latest() const { return items_.back(); }

private:
    std::size_t limit_;
    std::vector<Item> items_;
};

}  // namespace motes
