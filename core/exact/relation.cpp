// How two segments truly lie, and where they meet.
#include <algorithm>
#include <utility>

#include "core/exact/distance.hpp"
#include "core/exact/rational.hpp"
#include "core/exact/side.hpp"
#include "segstep/step.hpp"

namespace segstep {
namespace {

// Along any one line, this orders points from one end to the other.
bool before(Point a, Point b) {
    return std::pair(a.x, a.y) < std::pair(b.x, b.y);
}

// What two segments on one line share, given that their boxes meet.
Segment common_stretch(const Pair& pair) {
    const auto [low1, high1] = std::minmax(pair.line1.start, pair.line1.end, before);
    const auto [low2, high2] = std::minmax(pair.line2.start, pair.line2.end, before);
    return {std::max(low1, low2, before), std::min(high1, high2, before)};
}

Point crossing_point(const Pair& pair) {
    const RationalPoint point = rational_crossing(pair);
    return {nearest_double(point.x), nearest_double(point.y)};
}

// A touching end is copied, not computed.
Point touching_point(const Pair& pair) {
    const auto lies_on = [](Point p, const Segment& s) { return box_of(s).contains(p) && side(s, p) == 0; };
    if (lies_on(pair.line2.start, pair.line1)) return pair.line2.start;
    if (lies_on(pair.line2.end, pair.line1)) return pair.line2.end;
    return lies_on(pair.line1.start, pair.line2) ? pair.line1.start : pair.line1.end;
}

}  // namespace

Relation relation_of(const Pair& pair) {
    const auto& [a, b] = pair;
    if (!box_of(a).meets(box_of(b))) return Relation::apart;
    const int o1 = side(a, b.start), o2 = side(a, b.end);
    if (o1 * o2 > 0) return Relation::apart;
    const int o3 = side(b, a.start), o4 = side(b, a.end);
    if (o3 * o4 > 0) return Relation::apart;
    if (o1 * o2 * o3 * o4 != 0) return Relation::cross;
    if (o1 != 0 || o2 != 0 || o3 != 0 || o4 != 0) return Relation::touch;
    const Segment stretch = common_stretch(pair);
    return stretch.start == stretch.end ? Relation::touch : Relation::overlap;
}

Segment overlap_of(const Pair& pair) {
    const Segment stretch = common_stretch(pair);
    return before(pair.line2.start, pair.line2.end) ? stretch : Segment{stretch.end, stretch.start};
}

std::optional<Point> common_point(const Pair& pair) {
    switch (relation_of(pair)) {
        case Relation::apart: return std::nullopt;
        case Relation::cross: return crossing_point(pair);
        case Relation::touch: return touching_point(pair);
        default: return overlap_of(pair).start;
    }
}

}  // namespace segstep
