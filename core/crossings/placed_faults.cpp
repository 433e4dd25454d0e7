#include "core/crossings/placed_faults.hpp"

#include <algorithm>
#include <tuple>

#include "core/exact/distance.hpp"
#include "core/exact/side.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

auto kind_and_rings(const PlacedFault& fault) {
    return std::tie(fault.kind, fault.rings);
}

auto kind_rings_and_edges(const PlacedFault& fault) {
    const auto [a, b, c, d] = fault.edges.value_or(Pair{}).ends();
    return std::tuple(fault.kind, fault.rings, fault.edges.has_value(), a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y);
}

bool is_part_of(const Segment& part, const Segment& whole) {
    return lies_on(whole, part.start) && lies_on(whole, part.end);
}

// Whether all that the fault's edges have in common lies on both of the earlier fault's edges.
bool lies_within(const PlacedFault& fault, const PlacedFault& earlier) {
    if (!fault.edges || !earlier.edges) return !fault.edges && !earlier.edges;
    const auto& [one, other] = *fault.edges;
    const auto& [old_one, old_other] = *earlier.edges;
    // No double need hold the point of a crossing. It is the same point if the edges are parts of the old ones.
    if (fault.relation == Relation::cross) {
        return (is_part_of(one, old_one) && is_part_of(other, old_other)) ||
               (is_part_of(one, old_other) && is_part_of(other, old_one));
    }
    const Point touch = common_point(*fault.edges).value_or(Point{});
    const Segment common = fault.relation == Relation::touch ? Segment{touch, touch} : overlap_of(*fault.edges);
    return is_part_of(common, old_one) && is_part_of(common, old_other);
}

}  // namespace

PlacedFault placed(const Scene& scene, const Contact& fault) {
    const auto ring_name = [&](int which) -> PlacedFault::RingName {
        const PathOrigin& origin = side_of(scene, fault, which).origin;
        return {origin.place.feature, origin.polygon ? origin.polygon->geometry : 0, origin.place.ring};
    };
    PlacedFault result{fault.fault, {ring_name(1), ring_name(2)}};
    if (fault.is_of_whole_ring() || fault.fault == MapFault::unclosed) return result;
    result.edges = Pair{scene.segment(fault.crossing.seg1), scene.segment(fault.crossing.seg2)};
    result.relation = fault.crossing.relation;
    return result;
}

PlacedFaults::PlacedFaults(const Scene& scene, Progress* progress) {
    const auto keep = [&](const Contact& fault) {
        faults_.push_back(placed(scene, fault));
        return true;
    };
    for_each_contact(scene, Among::all_paths, ContactRows::faults, keep, progress);
    constexpr std::uint32_t comparisons_per_check = 1U << 16;
    std::uint32_t comparisons = 0;
    std::ranges::sort(faults_, [&](const PlacedFault& a, const PlacedFault& b) {
        if (++comparisons % comparisons_per_check == 0) stop_if_cancelled(progress);
        return kind_rings_and_edges(a) < kind_rings_and_edges(b);
    });
}

bool PlacedFaults::has_remains_of(const PlacedFault& earlier) const {
    return std::ranges::any_of(std::ranges::equal_range(faults_, kind_and_rings(earlier), {}, kind_and_rings),
                               [&](const PlacedFault& fault) { return lies_within(fault, earlier); });
}

bool PlacedFaults::has_new_since(const PlacedFaults& earlier, const Progress* progress) const {
    return std::ranges::any_of(faults_, [&](const PlacedFault& fault) {
        stop_if_cancelled(progress);
        // Nearly every fault is between edges that the edit left alone.
        if (std::ranges::binary_search(earlier.faults_, kind_rings_and_edges(fault), {}, kind_rings_and_edges))
            return false;
        return std::ranges::none_of(
            std::ranges::equal_range(earlier.faults_, kind_and_rings(fault), {}, kind_and_rings),
            [&](const PlacedFault& old) { return lies_within(fault, old); });
    });
}

}  // namespace segstep
