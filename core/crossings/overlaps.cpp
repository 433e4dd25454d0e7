#include "core/crossings/overlaps.hpp"

#include <utility>
#include "core/crossings/contact.hpp"
#include "core/exact/distance.hpp"

namespace segstep {

bool Overlaps::are_at(const Crossing& contact) {
    const Pair pair{scene_.segment(contact.seg1), scene_.segment(contact.seg2)};
    if (contact.relation == Relation::cross) return are_at_crossing(contact, pair);
    if (contact.relation == Relation::touch) return are_around(contact, point_of(scene_, contact), std::nullopt);
    const Segment shared = overlap_of(pair);
    return are_around(contact, shared.start, shared.end);
}

// Consecutive contacts are mostly at the same points, so the last fans are kept.
const Fan& Overlaps::fan_at(Point centre, RingRange area, std::array<KeptFan, 2>& kept) const {
    for (const KeptFan& each : kept) {
        if (each.area == area.begin && each.fan.centre == centre) return each.fan;
    }
    kept[1] = std::exchange(kept[0], {area.begin, index_.fan_at(centre, area)});
    return kept[0].fan;
}

// In any sector around a point, or only in the two beside the direction `along`.
bool Overlaps::are_around(const Crossing& contact, Point centre, std::optional<Point> along) {
    const Fan& a = fan_at(centre, area_of(contact.seg1), kept_[0]);
    const Fan& b = fan_at(centre, area_of(contact.seg2), kept_[1]);
    const auto overlap_after = [&](Point ray) { return a.is_inside_after(ray) && b.is_inside_after(ray); };
    if (along) return overlap_after(*along) || (a.is_inside_before(*along) && b.is_inside_before(*along));
    return std::ranges::any_of(a.rays, overlap_after) || std::ranges::any_of(b.rays, overlap_after);
}

// One side of a border is inside, so two that cross enclose a corner of both, unless a border is there twice.
bool Overlaps::are_at_crossing(const Crossing& contact, const Pair& pair) {
    const Box first = box_of(pair.line1), second = box_of(pair.line2);
    const Box common{{std::max(first.min.x, second.min.x), std::max(first.min.y, second.min.y)},
                     {std::min(first.max.x, second.max.x), std::min(first.max.y, second.max.y)}};
    std::optional<Point> vertex;  // that lies at the crossing
    const auto is_single = [&](SegmentIndex of_area, const Segment& own, const Segment& other) {
        bool odd = false;
        index_.for_each_border(area_of(of_area), common, [&](const Segment& border) {
            for (const Point end : {border.start, border.end}) {
                if (common.contains(end) && lies_on(other, end) && lies_on(own, end)) vertex = end;
            }
            odd ^= border == own || (side(own, border.start) == 0 && side(own, border.end) == 0 &&
                                     relation_of({border, other}) == Relation::cross);
        });
        return odd;
    };
    const bool first_is_single = is_single(contact.seg1, pair.line1, pair.line2);
    const bool second_is_single = is_single(contact.seg2, pair.line2, pair.line1);
    return vertex ? are_around(contact, *vertex, std::nullopt) : first_is_single && second_is_single;
}

}  // namespace segstep
