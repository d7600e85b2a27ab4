#include "tree.hpp"

#include <nanoflann.hpp>

#include "framework/parallel.hpp"

namespace motes::spacing {
namespace {

// nanoflann chooses the names in these two.
// NOLINTBEGIN(readability-identifier-naming)
struct Dataset {
    std::span<const Vec2> points;

    std::size_t kdtree_get_point_count() const { return points.size(); }
    double kdtree_get_pt(std::size_t i, std::size_t axis) const {
        return axis == 0 ? points[i].x : points[i].y;
    }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};

/// Keeps bare indices, unsorted, as the grid does.
struct Results {
    using DistanceType = double;

    double reach_squared;
    int self = 0;
    std::vector<int> found;

    double worstDist() const { return reach_squared; }
    bool full() const { return true; }
    std::size_t size() const { return found.size(); }
    void sort() {}
    bool addPoint(double /*distance_squared*/, int i) {
        if (i != self) found.push_back(i);
        return true;
    }
};
// NOLINTEND(readability-identifier-naming)

/// The points leaf by leaf. The member was renamed in version 1.5.
template <class Tree>
const auto& leaf_order(const Tree& tree) {
    if constexpr (requires { tree.vAcc_; }) {
        return tree.vAcc_;
    } else {
        return tree.vAcc;
    }
}

}  // namespace

void visit_by_tree(std::span<const Vec2> points, double reach, const bulk::Visitor& visit) {
    const Dataset dataset{points};
    const nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Dataset>,
                                              Dataset, 2>
        tree(2, dataset);
    parallel_chunks(points.size(), 512, [&](std::size_t begin, std::size_t end) {
        Results results{reach * reach};
        for (std::size_t k = begin; k < end; ++k) {
            // In the tree's own order, which is as kind to its cache as cell order is to the
            // grid's.
            results.self = leaf_order(tree)[k];
            results.found.clear();
            tree.findNeighbors(results, &points[results.self].x, {});
            visit(results.self, results.found);
        }
    });
}

}  // namespace motes::spacing
