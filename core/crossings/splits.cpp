// Rings of one polygon may touch, but not so that they cut its inside in two, as a hole does that touches the shell
// twice.
#include <array>
#include <map>
#include <numeric>

#include "core/crossings/map_faults.hpp"
#include "core/index/chains.hpp"

namespace segstep {
namespace {

// The vertices before and after a point of a ring's segment.
std::array<Point, 2> vertices_around(const Scene& scene, SegmentIndex index, Point through) {
    const Path& ring = scene.paths()[scene.path_of(index)];
    const auto neighbour = [&](SegmentIndex by) {
        return scene.segment(ring.first_segment + (index - ring.first_segment + by) % ring.segment_count);
    };
    const auto [start, end] = scene.segment(index);
    return {through == start ? neighbour(ring.segment_count - 1).start : start,
            through == end ? neighbour(1).end : end};
}

// The touches between the rings of a part, or none if anything else is wrong where they meet.
std::vector<Crossing> proper_touches(const Scene& scene, const RingIndex& index, RingRange part,
                                     const Progress* progress) {
    const Path& last = scene.paths()[part.end - 1];
    const SegmentRange segments{scene.paths()[part.begin].first_segment, last.first_segment + last.segment_count};
    const auto is_well_placed = [&](PathIndex first, PathIndex second) {
        if (scene.paths()[first].origin.polygon->ring == 1) return index.holds({first, first + 1}, second);
        return !index.holds({first, first + 1}, second) && !index.holds({second, second + 1}, first);
    };
    std::vector<Crossing> touches;
    bool is_proper = true;
    const auto take = [&](std::span<const Crossing> crossings, double /*done*/) {
        for (const Crossing& contact : crossings) {
            const bool is_touch = contact.relation == Relation::touch;
            if (!is_proper || (is_touch && scene.are_neighbours(contact.seg1, contact.seg2))) continue;
            const PathIndex first = scene.path_of(contact.seg1), second = scene.path_of(contact.seg2);
            is_proper = is_touch && first != second && !pass_through(scene, contact) && is_well_placed(first, second);
            touches.push_back(contact);
        }
    };
    join_segments(scene.points(), chains_of(scene, segments, progress), take, progress);
    return is_proper ? touches : std::vector<Crossing>();
}

// Gives two nodes of a graph the same number if they stay connected when any one link is cut, so if cycles join them.
// It grows a tree, and each link that the tree does not use merges the nodes on the way between its ends.
std::vector<std::size_t> joined_by_cycles(const std::vector<std::set<std::size_t>>& links) {
    std::vector<std::size_t> parent(links.size()), depth(links.size(), 0), group(links.size());
    std::iota(group.begin(), group.end(), 0);
    const auto top = [&](std::size_t node) {
        while (group[node] != node) node = group[node] = group[group[node]];
        return node;
    };
    const auto merge_between = [&](std::size_t a, std::size_t b) {
        while ((a = top(a)) != (b = top(b))) {
            const std::size_t deeper = depth[a] > depth[b] ? a : b;
            group[deeper] = parent[deeper];
        }
    };
    for (std::size_t root = 0; root < links.size(); ++root) {
        if (depth[root] > 0) continue;
        parent[root] = root;
        depth[root] = 1;
        for (std::vector<std::size_t> waiting{root}; !waiting.empty();) {
            const std::size_t node = waiting.back();
            waiting.pop_back();
            for (const std::size_t other : links[node]) {
                if (depth[other] == 0) {
                    parent[other] = node;
                    depth[other] = depth[node] + 1;
                    waiting.push_back(other);
                } else if (other != parent[node]) {
                    merge_between(node, other);
                }
            }
        }
    }
    for (std::size_t node = 0; node < links.size(); ++node) group[node] = top(node);
    return group;
}

}  // namespace

// Two rings pass through each other if their four directions alternate.
bool pass_through(const Scene& scene, const Crossing& touch) {
    const Point centre = point_of(scene, touch);
    const ByAngle before{centre};
    auto first = vertices_around(scene, touch.seg1, centre);
    if (before(first[1], first[0])) std::swap(first[0], first[1]);
    const auto is_between = [&](Point p) { return before(first[0], p) && before(p, first[1]); };
    const auto is_beyond = [&](Point p) { return before(p, first[0]) || before(first[1], p); };
    const auto second = vertices_around(scene, touch.seg2, centre);
    return std::ranges::any_of(second, is_between) && std::ranges::any_of(second, is_beyond);
}

// The graph links each ring to the points at which it touches others. A cycle in it surrounds a piece of the inside.
std::set<std::pair<SegmentIndex, SegmentIndex>> splitting_touches(const Scene& scene, const RingIndex& index,
                                                                  RingRange part, const Progress* progress) {
    const std::vector<Crossing> touches = proper_touches(scene, index, part, progress);
    const auto ring_of = [&](SegmentIndex segment) { return scene.path_of(segment) - part.begin; };
    std::vector<std::set<std::size_t>> links(part.end - part.begin);
    std::map<std::pair<double, double>, std::size_t> points;
    for (const Crossing& touch : touches) {
        const Point point = point_of(scene, touch);
        const auto [node, is_new] = points.try_emplace({point.x, point.y}, links.size());
        if (is_new) links.emplace_back();
        for (const SegmentIndex segment : {touch.seg1, touch.seg2}) {
            links[ring_of(segment)].insert(node->second);
            links[node->second].insert(ring_of(segment));
        }
    }
    const std::vector<std::size_t> groups = joined_by_cycles(links);
    std::set<std::pair<SegmentIndex, SegmentIndex>> splitting;
    for (const Crossing& touch : touches) {
        if (groups[ring_of(touch.seg1)] == groups[ring_of(touch.seg2)]) splitting.emplace(touch.seg1, touch.seg2);
    }
    return splitting;
}

}  // namespace segstep
