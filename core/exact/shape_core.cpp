#include "core/exact/shape_core.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>

#include "core/exact/extents.hpp"
#include "core/exact/side.hpp"

namespace segstep {

ShapeCore::ShapeCore(const Shape& shape) : points_(shape.points()), radius_(shape.radius()) {
    if (shape.kind() == ShapeKind::box) {
        const Point least = points_[0], greatest = points_[1];
        few_ = {least, {greatest.x, least.y}, greatest, {least.x, greatest.y}};
        if (least.x != greatest.x && least.y != greatest.y) points_ = few_;
        return;
    }
    if (points_.front() != points_.back() && !has_area(shape.kind()))
        extent_ = shape.kind() == ShapeKind::ray    ? Extent::ray
                  : shape.kind() == ShapeKind::line ? Extent::line
                                                    : Extent::segment;
    if (!is_ring()) return;

    if (points_.front() == points_.back() || std::ranges::adjacent_find(points_) != points_.end()) {
        std::ranges::unique_copy(points_, std::back_inserter(without_repeats_));
        if (without_repeats_.size() > 1 && without_repeats_.front() == without_repeats_.back())
            without_repeats_.pop_back();
        points_ = without_repeats_;
    }
    const auto is_in_line = [line = edge(0)](Point point) { return side(line, point) == 0; };
    if (is_ring() && std::ranges::all_of(points_.subspan(2), is_in_line)) {
        const auto [first, last] = std::ranges::minmax(points_, comes_before);
        few_ = {first, last};
        points_ = std::span(few_).first(2);
    }
}

// A ring turns its own way at its leftmost vertex.
int ShapeCore::winding() const {
    const auto leftmost = static_cast<std::size_t>(std::ranges::min_element(points_, comes_before) - points_.begin());
    return side(edge_before(leftmost), edge(leftmost).end);
}

// Counts the edges that a ray to the right crosses. An edge holds its lower end and not its upper one.
bool ShapeCore::surrounds(Point point) const {
    bool is_inside = false;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const Segment line = edge(i);
        const bool rises = line.end.y > point.y;
        if ((line.start.y > point.y) != rises && (side(line, point) > 0) == rises) is_inside = !is_inside;
    }
    return is_inside;
}

// Rays and lines take rationals, which are spared where a segment lies wholly to one side of them.
Relation relation_of_edges(const ShapeCore& a, std::size_t i, const ShapeCore& b, std::size_t j) {
    const Pair edges{a.edge(i), b.edge(j)};
    if (a.extent() == Extent::segment && b.extent() == Extent::segment) return relation_of(edges);
    const auto is_beside = [](const Segment& s, const Segment& line) {
        return side(line, s.start) * side(line, s.end) > 0;
    };
    if ((a.extent() == Extent::segment && is_beside(edges.line1, edges.line2)) ||
        (b.extent() == Extent::segment && is_beside(edges.line2, edges.line1)))
        return Relation::apart;
    return truth_of(edges, a.extent(), b.extent()).relation;
}

// Nothing large is squared, so this holds at any size. The last line allows for its roundings.
double EdgeBoxes::least_distance(const Box& a, const Box& b) {
    const double x = std::clamp(std::max(a.min.x - b.max.x, b.min.x - a.max.x), 0.0, DBL_MAX / 2),
                 y = std::clamp(std::max(a.min.y - b.max.y, b.min.y - a.max.y), 0.0, DBL_MAX / 2);
    const double longer = std::max(x, y);
    if (longer < DBL_MIN) return longer;
    const double slope = std::min(x, y) / longer;
    return longer * std::sqrt(1 + slope * slope) * (1 - 0x1p-48);
}

EdgeBoxes::EdgeBoxes(const ShapeCore& core)
    : core_(core),
      boxes_(core.count_edges() > longest_plain_run ? 4 * std::bit_ceil(core.count_edges()) / longest_plain_run : 0),
      whole_box_(add_boxes(whole())) {}

Box EdgeBoxes::add_boxes(Run run) {
    Box box;
    if (run.size() > longest_plain_run) {
        for (const Run half : {run.first_half(), run.second_half()}) box.add(boxes_[half.node] = add_boxes(half));
    } else {
        for (std::size_t i = run.begin; i < run.end; ++i) box.add(box_of_edge(i));
    }
    return box;
}

}  // namespace segstep
