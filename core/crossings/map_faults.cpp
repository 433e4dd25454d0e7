#include "core/crossings/map_faults.hpp"

#include <utility>

#include "core/exact/distance.hpp"
#include "core/model/edits.hpp"

namespace segstep {
namespace {

Contact misplaced(const Scene& scene, MapFault fault, PathIndex ring, PathIndex other) {
    const auto [seg1, seg2] = std::minmax(scene.paths()[ring].first_segment, scene.paths()[other].first_segment);
    return {{seg1, seg2, relation_of({scene.segment(seg1), scene.segment(seg2)})}, fault, ring};
}

bool is_shell(const Path& path) {
    return path.origin.polygon && path.origin.polygon->ring == 1;
}

}  // namespace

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

const RingIndex& FaultJudge::index() {
    if (!index_) index_ = std::make_unique<RingIndex>(scene_, progress_);
    return *index_;
}

MapFault FaultJudge::fault_of(const Crossing& crossing) {
    const PathIndex first = scene_.path_of(crossing.seg1), second = scene_.path_of(crossing.seg2);
    const PathOrigin& a = scene_.paths()[first].origin;
    const PathOrigin& b = scene_.paths()[second].origin;
    if (a.polygon && first == second) return MapFault::kink;
    if (are_of_one_area(a, b)) return fault_within_area(crossing, first, second);
    if (!must_keep_apart(a, b)) return MapFault::none;
    if (!overlaps_) overlaps_.emplace(scene_, index());
    if (!overlaps_->are_at(crossing)) return MapFault::none;
    crossed_rings_.insert({{first, index().area_of(second).begin}, {second, index().area_of(first).begin}});
    return MapFault::intrusion;
}

MapFault FaultJudge::fault_within_area(const Crossing& crossing, PathIndex first, PathIndex second) {
    const RingRange part = index().part_of(first);
    if (crossing.relation != Relation::touch || pass_through(scene_, crossing)) {
        crossed_rings_.insert({{first, index().part_of(second).begin}, {second, part.begin}});
        return MapFault::rings;
    }
    if (!part.contains(second)) return MapFault::none;
    if (parts_searched_.insert(part.begin).second) splits_.merge(splitting_touches(scene_, index(), part, progress_));
    return splits_.contains({crossing.seg1, crossing.seg2}) ? MapFault::split : MapFault::none;
}

std::vector<Contact> FaultJudge::misplacements_of_hole(PathIndex hole) const {
    const RingRange part = index_->part_of(hole);
    const PathIndex shell = part.begin;
    // A hole that is looked at without its shell has nothing to be outside of.
    if (!is_shell(scene_.paths()[shell]) || crossed_rings_.contains({hole, shell})) return {};
    if (!index_->holds({shell, shell + 1}, hole)) return {misplaced(scene_, MapFault::stray_hole, hole, shell)};
    const Point start = scene_.points_of(hole).front();
    for (const PathIndex other : index_->rings_meeting({start, start})) {
        if (part.contains(other) && other != shell && other != hole && index_->holds({other, other + 1}, hole))
            return {misplaced(scene_, MapFault::nested_hole, hole, other)};
    }
    return {};
}

std::vector<Contact> FaultJudge::misplacements_of_shell(PathIndex shell) const {
    const auto paths = scene_.paths();
    const Point start = scene_.points_of(shell).front();
    std::vector<Contact> found;
    for (const PathIndex other : index_->rings_meeting({start, start})) {
        if (other == shell || !is_shell(paths[other])) continue;
        const RingRange part = index_->part_of(other);
        if (index_->area_of(shell).contains(other)) {
            if (!crossed_rings_.contains({shell, other}) && index_->holds({other, other + 1}, shell) &&
                index_->holds(part, shell))
                found.push_back(misplaced(scene_, MapFault::nested_shell, shell, other));
        } else if (must_keep_apart(paths[shell].origin, paths[other].origin) &&
                   !crossed_rings_.contains({shell, index_->area_of(other).begin})) {
            // If the start is on the other's border, that contact has been judged.
            const Fan fan = index_->fan_at(start, part);
            if (fan.starts_inside && fan.rays.empty())
                found.push_back(misplaced(scene_, MapFault::intrusion, shell, other));
        }
    }
    return found;
}

bool FaultJudge::for_each_misplaced_ring(const std::function<bool(const Contact&)>& visit) {
    const auto paths = scene_.paths();
    if (paths.size() < 2 || !scene_.has_polygons()) return true;
    index();
    for (PathIndex ring = 0; ring < paths.size(); ++ring) {
        if (!paths[ring].origin.polygon) continue;
        stop_if_cancelled(progress_);
        if (!std::ranges::all_of(is_shell(paths[ring]) ? misplacements_of_shell(ring) : misplacements_of_hole(ring),
                                 visit))
            return false;
    }
    return true;
}

}  // namespace segstep
