#include "core/crossings/swaps.hpp"

#include <algorithm>
#include <tuple>

#include "core/exact/distance.hpp"
#include "core/exact/portable.hpp"
#include "core/exact/side.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

// The parts of an edge of `ring` along which the polygons of other features have their borders.
std::vector<Segment> shared_parts(const Scene& scene, PathIndex ring, const Segment& edge, const Progress* progress) {
    const Box box = box_of(edge);
    std::vector<Segment> shared;
    for (const auto& [origin, first, count] : scene.paths()) {
        if (!origin.polygon || origin.place.feature == scene.paths()[ring].origin.place.feature) continue;
        stop_if_cancelled(progress);
        for (SegmentIndex segment = first; segment < first + count; ++segment) {
            const Pair pair{scene.segment(segment), edge};
            if (box_of(pair.line1).meets(box) && relation_of(pair) == Relation::overlap)
                shared.push_back(overlap_of(pair));
        }
    }
    return shared;
}

// It only ranks the swaps, so it may be rounded.
double length_saved(const VertexSwap& swap) {
    const auto length = [](const Segment& edge) {
        return portable::hypot(edge.end.x - edge.start.x, edge.end.y - edge.start.y);
    };
    const double saved =
        length(swap.removed[0]) + length(swap.removed[1]) - (length(swap.added[0]) + length(swap.added[1]));
    return std::isnan(saved) ? 0 : saved;
}

std::optional<VertexSwap> swap_after(const Scene& scene, Vertex first, MapFault fault, const Progress* progress) {
    const auto point = [&](std::uint32_t edges) { return point_at(scene, vertex_after(scene, first, edges)); };
    const Point a = point(0), b = point(1), c = point(2), d = point(3);
    if (a == c || b == d || a == d) return std::nullopt;  // a spike or a loop, which has no right order
    VertexSwap swap{{first, 3}, {{{a, b}, {c, d}}}, {{{a, c}, {b, d}}}};
    const auto borders_regained = std::ranges::count_if(swap.added, [&](const Segment& edge) {
        return std::ranges::count(shared_parts(scene, first.path, edge, progress), edge) > 0;
    });
    swap.follows_neighbour = borders_regained == 2;
    const bool is_twisted = relation_of({swap.removed[0], swap.removed[1]}) != Relation::apart;
    const bool is_detour = length_saved(swap) > 0 && (fault == MapFault::kink || borders_regained > 0);
    const bool is_likely = swap.follows_neighbour || is_twisted || is_detour;
    return is_likely ? std::optional(swap) : std::nullopt;
}

}  // namespace

std::vector<VertexSwap> swaps_at(const Scene& scene, const Contact& fault, const Progress* progress) {
    std::vector<VertexSwap> swaps;
    for (const SegmentIndex segment : {fault.crossing.seg1, fault.crossing.seg2}) {
        const Vertex start = start_vertex(scene, segment);
        const std::uint32_t count = scene.paths()[start.path].segment_count;
        if (count < 4) continue;
        // The edge may be any of a swap's three, or the one that leads to them or from them.
        for (std::uint32_t shift = 0; shift < 5; ++shift) {
            const Vertex first = vertex_after(scene, start, count - 3 + shift);
            if (std::ranges::count(swaps, RingSection{first, 3}, &VertexSwap::section) > 0) continue;
            if (const auto swap = swap_after(scene, first, fault.fault, progress)) swaps.push_back(*swap);
        }
    }
    // A bow tie can be undone at either end. The last key chooses the swap that leaves its first vertex alone.
    std::ranges::sort(swaps, {}, [](const VertexSwap& swap) {
        return std::tuple(!swap.follows_neighbour, -length_saved(swap), swap.section.first.path,
                          swap.section.first.index);
    });
    return swaps;
}

bool opens_gap(const Scene& swapped, const VertexSwap& swap, const Progress* progress) {
    const std::array<Segment, 3> edges{swap.added[0], {swap.added[0].end, swap.added[1].start}, swap.added[1]};
    const auto is_left_behind = [&](const Segment& border) {
        return std::ranges::none_of(
            edges, [&](const Segment& edge) { return lies_on(edge, border.start) && lies_on(edge, border.end); });
    };
    return std::ranges::any_of(swap.removed, [&](const Segment& edge) {
        return std::ranges::any_of(shared_parts(swapped, swap.section.first.path, edge, progress), is_left_behind);
    });
}

}  // namespace segstep
