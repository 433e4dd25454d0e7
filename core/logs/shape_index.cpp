#include "core/logs/shape_index.hpp"

#include <cfloat>

#include "core/exact/shape_core.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

ShapeIndex::ShapeIndex(const LogFrame& frame, const Owners& owners) {
    std::vector<Point> points;
    std::vector<Chain> chains;
    for (SegmentIndex index = 0; index < frame.segments.size(); ++index) {
        if (owners.of(index).empty()) continue;
        if (!frame.is_segment(index) && is_endless(frame.shapes[index].kind())) {
            endless_.push_back(index);
            continue;
        }
        chains.push_back({index, static_cast<PointIndex>(points.size()), 1});
        points.insert(points.end(), {frame.segments[index].start, frame.segments[index].end});
    }
    arrange_in_space(chains, points, nullptr);
    if (!chains.empty()) tree_.append(chains, points, nullptr);
}

std::vector<SegmentIndex> ShapeIndex::near(const Box& box) const {
    std::vector<SegmentIndex> found = endless_;
    tree_.search(box, 0, tree_.chains().size(), [&](const Chain& chain) {
        found.push_back(chain.first);
        return true;
    });
    return found;
}

std::vector<SegmentIndex> ShapeIndex::near(const Shape& shape) const {
    if (!is_endless(shape.kind())) return near(bounds_of(shape));
    std::vector<SegmentIndex> found = endless_;
    if (!tree_.chains().empty()) collect_along(shape, tree_.top_level(), 0, found);
    return found;
}

void ShapeIndex::collect_along(const Shape& endless, std::size_t level, std::size_t node,
                               std::vector<SegmentIndex>& found) const {
    for (std::size_t lane = 0; lane < BoxTree::fanout; ++lane) {
        const Box box = tree_.node(level, node).box(lane);
        if (box.empty()) continue;
        // A shape may reach past the largest double, where its box has been cut off.
        const bool is_cut_off = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) == DBL_MAX;
        const Shape around = Shape::from_points(ShapeKind::box, std::array{box.min, box.max});
        if (!is_cut_off && relation_of(ShapePair(endless, around)) == Relation::apart) continue;
        const std::size_t child = node * BoxTree::fanout + lane;
        if (level == 0) {
            found.push_back(tree_.chains()[child].first);
        } else {
            collect_along(endless, level - 1, child, found);
        }
    }
}

}  // namespace segstep
