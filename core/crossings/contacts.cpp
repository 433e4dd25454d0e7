#include "core/crossings/contacts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "core/crossings/map_faults.hpp"
#include "core/exact/distance.hpp"

namespace segstep {
namespace {

bool is_within(const Scene& scene, const Contact& contact, Point place, double radius) {
    const Box around{{place.x - radius, place.y - radius}, {place.x + radius, place.y + radius}};
    if (contact.is_of_whole_ring()) return around.contains(point_of(scene, contact));
    const Crossing& crossing = contact.crossing;
    const Pair pair{scene.segment(crossing.seg1), scene.segment(crossing.seg2)};
    if (!box_of(pair.line1).meets(around) || !box_of(pair.line2).meets(around)) return false;
    if (crossing.relation == Relation::cross || crossing.relation == Relation::touch)
        return around.contains(common_point(pair).value_or(place));
    const Segment shared = overlap_of(pair);
    return box_of(shared).meets(around) && std::abs(distance_from_line(shared, place)) <= 1.5 * radius;
}

}  // namespace

std::span<const std::string_view> names(MapFault) {
    static constexpr std::array<std::string_view, 10> words{
        "",      "kink",       "rings",       "intrusion",    "unclosed",
        "split", "stray-hole", "nested-hole", "nested-shell", "collapsed"};
    return words;
}

ContactSide side_of(const Scene& scene, const Contact& contact, int which) {
    if (contact.collapsed_ring) {
        const PathOrigin& origin = scene.collapsed_rings()[*contact.collapsed_ring].origin;
        return {std::nullopt, origin, origin.place};
    }
    const SegmentIndex segment = which == 1 ? contact.crossing.seg1 : contact.crossing.seg2;
    return {segment, scene.paths()[scene.path_of(segment)].origin, scene.place_of(segment)};
}

Point point_of(const Scene& scene, const Crossing& crossing) {
    return common_point({scene.segment(crossing.seg1), scene.segment(crossing.seg2)}).value_or(Point{});
}

Point point_of(const Scene& scene, const Contact& contact) {
    if (contact.collapsed_ring) return scene.collapsed_rings()[*contact.collapsed_ring].point;
    return contact.misplaced_ring ? scene.points_of(*contact.misplaced_ring).front()
                                  : point_of(scene, contact.crossing);
}

void for_each_contact(const Scene& scene, Among among, ContactRows rows,
                      const std::function<bool(const Contact&)>& visit, Progress* progress) {
    if (rows == ContactRows::faults && !scene.has_polygons()) return;
    auto paths = rows != ContactRows::contacts ? scene.paths() : std::span<const Path>();
    const auto visit_unclosed_up_to = [&](SegmentIndex segment) {
        for (; !paths.empty() && paths.front().first_segment <= segment; paths = paths.subspan(1)) {
            const auto& [origin, first, count] = paths.front();
            if (origin.polygon && origin.polygon->unclosed &&
                !visit({{first, first + count - 1, Relation::touch}, MapFault::unclosed}))
                return false;
        }
        return true;
    };
    FaultJudge judge(scene, progress);
    bool goes_on = true;
    const auto take = [&](const Crossing& crossing) {
        const Contact contact{crossing, judge.fault_of(crossing)};
        if (rows == ContactRows::faults && contact.fault == MapFault::none) return true;
        return goes_on = visit_unclosed_up_to(crossing.seg1) && visit(contact);
    };
    for_each_crossing(scene, among, take, progress);
    if (!goes_on || !visit_unclosed_up_to(scene.segment_count()) || rows == ContactRows::contacts) return;
    if (among == Among::all_paths && !judge.for_each_misplaced_ring(visit)) return;
    const Crossing no_segments{scene.segment_count(), scene.segment_count(), Relation::touch};
    for (std::size_t ring = 0; ring < scene.collapsed_rings().size(); ++ring) {
        if (!visit({.crossing = no_segments, .fault = MapFault::collapsed, .collapsed_ring = ring})) return;
    }
}

std::vector<Contact> contacts_near(const Scene& scene, Among among, ContactRows rows, Point place, double tolerance,
                                   Progress* progress) {
    // A library computes the point in doubles, and prints 15 digits of it.
    const double noise = 1e-14 * std::max(std::abs(place.x), std::abs(place.y));
    std::vector<Contact> near;
    const auto take = [&](const Contact& contact) {
        if (is_within(scene, contact, place, noise + tolerance)) near.push_back(contact);
        return true;
    };
    for_each_contact(scene, among, rows == ContactRows::faults ? rows : ContactRows::contacts_and_faults, take,
                     progress);
    const auto is_exact = [&](const Contact& contact) { return is_within(scene, contact, place, noise); };
    if (std::ranges::any_of(near, is_exact)) std::erase_if(near, std::not_fn(is_exact));
    std::ranges::sort(near, {}, [](const Contact& each) {
        return std::tuple(each.fault == MapFault::none, each.crossing.seg1, each.crossing.seg2, each.fault);
    });
    return near;
}

std::optional<SegmentIndex> crossed_by_closing_edge(const Scene& scene) {
    for (SegmentIndex segment = 0; segment < scene.segment_count(); ++segment) {
        const auto points = scene.points_of(scene.path_of(segment));
        if (relation_of({scene.segment(segment), {points.back(), points.front()}}) == Relation::cross) return segment;
    }
    return std::nullopt;
}

}  // namespace segstep
