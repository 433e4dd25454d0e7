#include "core/crossings/map_faults.hpp"

#include "core/crossings/overlaps.hpp"
#include "core/crossings/splits.hpp"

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

FaultJudge::FaultJudge(const Scene& scene, const Progress* progress) : scene_(scene), progress_(progress) {}
FaultJudge::~FaultJudge() = default;

const RingIndex& FaultJudge::index() {
    if (!index_) index_ = std::make_unique<RingIndex>(scene_, progress_);
    return *index_;
}

MapFault FaultJudge::fault_of(const Crossing& crossing) {
    const PathIndex first = scene_.path_of(crossing.seg1), second = scene_.path_of(crossing.seg2);
    const PathOrigin& a = scene_.paths()[first].origin;
    const PathOrigin& b = scene_.paths()[second].origin;
    if (a.polygon && first == second) return MapFault::kink;
    if (bound_one_area(a, b)) return fault_within_area(crossing, first, second);
    if (!must_keep_apart(a, b)) return MapFault::none;
    if (!overlaps_) overlaps_ = std::make_unique<Overlaps>(scene_, index());
    if (!overlaps_->are_at(crossing)) return MapFault::none;
    entangled_.insert({{first, index().area_of(second).begin}, {second, index().area_of(first).begin}});
    return MapFault::intrusion;
}

MapFault FaultJudge::fault_within_area(const Crossing& crossing, PathIndex first, PathIndex second) {
    const RingRange part = index().part_of(first);
    if (crossing.relation != Relation::touch || pass_through(scene_, crossing)) {
        entangled_.insert({{first, index().part_of(second).begin}, {second, part.begin}});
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
    if (!is_shell(scene_.paths()[shell]) || entangled_.contains({hole, shell})) return {};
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
            if (!entangled_.contains({shell, other}) && index_->holds({other, other + 1}, shell) &&
                index_->holds(part, shell))
                found.push_back(misplaced(scene_, MapFault::nested_shell, shell, other));
        } else if (must_keep_apart(paths[shell].origin, paths[other].origin) &&
                   !entangled_.contains({shell, index_->area_of(other).begin})) {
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
