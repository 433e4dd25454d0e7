#include "core/crossings/repairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "core/crossings/placed_faults.hpp"
#include "core/crossings/spikes.hpp"
#include "core/crossings/swaps.hpp"
#include "core/model/edits.hpp"

namespace segstep {
namespace {

// Makes a repair that has still to be checked, or finds that it cannot be made. Each copies the map, so they are run
// one at a time.
using RepairMaker = std::function<std::optional<Repair>()>;

std::shared_ptr<Scene> held(Scene scene) {
    return std::make_shared<Scene>(std::move(scene));
}

std::vector<Segment> edges_of(const Scene& scene, RingSection section) {
    std::vector<Segment> edges;
    edges.reserve(section.edges);
    for (std::uint32_t i = 0; i < section.edges; ++i) {
        edges.push_back({point_at(scene, vertex_after(scene, section.first, i)),
                         point_at(scene, vertex_after(scene, section.first, i + 1))});
    }
    return edges;
}

// As the file counts it. It is 0 for a vertex that the user has added, and in a file that counts lines.
std::uint32_t vertex_number(const Scene& scene, Vertex vertex) {
    return scene.place_of(scene.paths()[vertex.path].first_segment + vertex.index).vertex;
}

// Ends the sentence about an edit that deleted no path, and says so if other features changed too.
std::string with_neighbours_named(const std::string& change, const Scene& before, const Scene& after) {
    std::set<std::uint32_t> features;
    for (PathIndex path = 0; path < before.paths().size(); ++path) {
        if (!std::ranges::equal(before.points_of(path), after.points_of(path)))
            features.insert(before.paths()[path].origin.place.feature);
    }
    if (features.size() < 2) return change + '.';
    if (features.size() == 2) return change + ", here and in the feature that shares this border.";
    return fmt::format("{}, here and in the {} features that share this border.", change, features.size() - 1);
}

// A ring must stay if it is the last of its feature, whose attributes would be left with no shape, or if it is a shell
// that would take holes with it.
bool can_do_without(const Scene& scene, const PathOrigin& ring) {
    const auto is_its_hole = [&](const PathOrigin& each) {
        return &each != &ring && ring.polygon->ring == 1 && are_of_one_area(each, ring) &&
               each.polygon->part == ring.polygon->part;
    };
    const auto is_of_its_feature = [&](const PathOrigin& each) {
        return &each != &ring && each.place.feature == ring.place.feature && each.name == ring.name &&
               each.cells == ring.cells;
    };
    return std::ranges::none_of(scene.paths(), is_its_hole, &Path::origin) &&
           std::ranges::any_of(scene.paths(), is_of_its_feature, &Path::origin);
}

std::optional<Repair> remove_collapsed_ring(const Scene& scene, std::size_t ring) {
    if (!can_do_without(scene, scene.collapsed_rings()[ring].origin)) return std::nullopt;
    return Repair{"Remove the empty ring", "The ring is deleted, since it is only one point.",
                  held(with_collapsed_ring_deleted(scene, ring))};
}

std::optional<Repair> remove_empty_ring(const Scene& scene, PathIndex ring) {
    const Path& path = scene.paths()[ring];
    if (!can_do_without(scene, path.origin)) return std::nullopt;
    return Repair{"Remove the empty ring", "The ring is deleted, since it encloses no area.",
                  held(with_path_deleted(scene, ring)), edges_of(scene, {{ring, 0}, path.segment_count})};
}

// The scene already has the closing edge, and only the file lacks it.
Repair close_ring(const Scene& scene, PathIndex ring) {
    const auto points = scene.points_of(ring);
    return {.action = "Close the ring",
            .effect = "An edge is added from the ring's last vertex to its first.",
            .scene = held(with_ring_closed(scene, ring)),
            .added = {{points[points.size() - 2], points.back()}}};
}

Repair remove_spike(const Scene& scene, const Spike& spike) {
    Repair repair{.action = "Remove the spike",
                  .scene = held(with_inner_vertices_deleted(scene, spike.section)),
                  .removed = edges_of(scene, spike.section)};
    const Segment across{repair.removed.front().start, repair.removed.back().end};
    if (across.start != across.end) repair.added = {across};
    const std::uint32_t tip = vertex_number(scene, spike.tip);
    const std::string change = tip == 0 ? "The outline no longer runs out to the spike's tip and back"
                                        : fmt::format("The outline no longer runs out to vertex {} and back", tip);
    repair.effect = with_neighbours_named(change, scene, *repair.scene);
    return repair;
}

std::optional<Repair> swap_vertices(const Scene& scene, const VertexSwap& swap, const Progress* progress) {
    const auto swapped = held(with_inner_vertices_reversed(scene, swap.section));
    if (opens_gap(*swapped, swap, progress)) return std::nullopt;
    const auto number = [&](std::uint32_t edges) {
        return vertex_number(scene, vertex_after(scene, swap.section.first, edges));
    };
    const auto [low, high] = std::minmax({number(1), number(2)});
    const std::string change = low == 0 ? "Two neighbouring vertices change places"
                                        : fmt::format("Vertices {} and {} change places", low, high);
    return Repair{"Swap the two vertices",
                  with_neighbours_named(change, scene, *swapped),
                  swapped,
                  {swap.removed.begin(), swap.removed.end()},
                  {swap.added.begin(), swap.added.end()}};
}

bool is_at_spike(const Scene& scene, const Crossing& crossing, const Spike& spike) {
    const auto is_within_reach = [&](SegmentIndex segment) {
        const Vertex start = start_vertex(scene, segment), first = spike.reach.first;
        const std::uint32_t count = scene.paths()[first.path].segment_count;
        return start.path == first.path && (start.index + count - first.index) % count < spike.reach.edges;
    };
    return is_within_reach(crossing.seg1) || is_within_reach(crossing.seg2);
}

// In the order in which to try them. What removes no area comes before a swap, unless a neighbour shows the right
// order.
std::vector<RepairMaker> possible_repairs(const Scene& scene, const Contact& fault, const Progress* progress) {
    if (fault.collapsed_ring) return {[&] { return remove_collapsed_ring(scene, *fault.collapsed_ring); }};
    const bool is_at_edges = !fault.misplaced_ring && fault.fault != MapFault::unclosed;
    std::vector<RepairMaker> makers;
    const auto swaps = is_at_edges ? swaps_at(scene, fault, progress) : std::vector<VertexSwap>();
    const auto add_swaps = [&](bool following_neighbours) {
        for (const VertexSwap& swap : swaps) {
            if (swap.follows_neighbour == following_neighbours)
                makers.emplace_back([&scene, swap, progress] { return swap_vertices(scene, swap, progress); });
        }
    };
    add_swaps(true);
    for (const PathIndex ring : std::set{scene.path_of(fault.crossing.seg1), scene.path_of(fault.crossing.seg2)}) {
        const RingSpikes found = spikes_of(scene, ring, progress);
        if (found.ring_is_empty) {
            makers.emplace_back([&scene, ring] { return remove_empty_ring(scene, ring); });
        } else if (fault.fault == MapFault::unclosed) {
            makers.emplace_back([&scene, ring] { return close_ring(scene, ring); });
        }
        for (const Spike& spike : found.spikes) {
            if (fault.fault != MapFault::unclosed && is_at_spike(scene, fault.crossing, spike))
                makers.emplace_back([&scene, spike] { return remove_spike(scene, spike); });
        }
    }
    add_swaps(false);
    return makers;
}

// An edit refuses to shrink a path to nothing, which may happen to a neighbour that shares the vertices.
std::optional<Repair> made_if_possible(const RepairMaker& make) try { return make(); } catch (const Error&) {
    return std::nullopt;
}

}  // namespace

std::optional<Repair> repair_for(const Scene& scene, const Contact& fault, Progress* progress) {
    if (fault.fault == MapFault::none) return std::nullopt;
    report(progress, 0);
    std::optional<PlacedFaults> before;
    for (const RepairMaker& make : possible_repairs(scene, fault, progress)) {
        std::optional<Repair> repair = made_if_possible(make);
        if (!repair) continue;
        const PlacedFaults after(*repair->scene, progress);
        if (after.has_remains_of(placed(scene, fault))) continue;
        if (!before) before.emplace(scene, progress);
        if (after.size() < before->size() && !after.has_new_since(*before, progress)) return repair;
    }
    return std::nullopt;
}

}  // namespace segstep
