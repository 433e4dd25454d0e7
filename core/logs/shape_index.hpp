// Finds those of a frame's segments and shapes that lie near a place, or near another shape.
#pragma once

#include <vector>

#include "core/index/box_tree.hpp"
#include "core/logs/owners.hpp"

namespace segstep {

// It holds those that have an owner, and keeps no reference to the frame. Results are in no order.
class ShapeIndex {
public:
    ShapeIndex(const LogFrame& frame, const Owners& owners);

    // Both give every one that meets the argument, and some that do not.
    [[nodiscard]] std::vector<SegmentIndex> near(const Box& box) const;
    [[nodiscard]] std::vector<SegmentIndex> near(const Shape& shape) const;

private:
    void collect_along(const Shape& endless, std::size_t level, std::size_t node,
                       std::vector<SegmentIndex>& found) const;

    BoxTree tree_;                       // each chain is the diagonal of one shape
    std::vector<SegmentIndex> endless_;  // rays and lines, which no box holds
};

}  // namespace segstep
