// How two segments truly lie, and where they meet.
#include <algorithm>

#include "core/exact/distance.hpp"
#include "core/exact/rational.hpp"
#include "core/exact/side.hpp"
#include "segstep/step.hpp"

namespace segstep {
namespace {

// What two segments on one line share, given that their boxes meet.
Segment common_stretch(const Pair& pair) {
    const auto [low1, high1] = std::minmax(pair.line1.start, pair.line1.end, comes_before);
    const auto [low2, high2] = std::minmax(pair.line2.start, pair.line2.end, comes_before);
    return {std::max(low1, low2, comes_before), std::min(high1, high2, comes_before)};
}

// A touching end is copied, not computed.
Point touching_point(const Pair& pair) {
    if (lies_on(pair.line1, pair.line2.start)) return pair.line2.start;
    if (lies_on(pair.line1, pair.line2.end)) return pair.line2.end;
    return lies_on(pair.line2, pair.line1.start) ? pair.line1.start : pair.line1.end;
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
    return comes_before(pair.line2.start, pair.line2.end) ? stretch : Segment{stretch.end, stretch.start};
}

std::optional<Point> common_point(const Pair& pair) {
    switch (relation_of(pair)) {
        case Relation::apart: return std::nullopt;
        case Relation::cross: return nearest_point(rational_crossing(pair));
        case Relation::touch: return touching_point(pair);
        default: return overlap_of(pair).start;
    }
}

}  // namespace segstep
