#include "core/crossings/ring_index.hpp"

#include "core/model/edits.hpp"

namespace segstep {
namespace {

// Up to this many rings or edges are quicker to go through than to look up.
constexpr std::uint32_t max_unindexed = 16;

}  // namespace

bool must_keep_apart(const PathOrigin& a, const PathOrigin& b) {
    return a.polygon && b.polygon && a.place.feature != b.place.feature && a.polygon->layer == b.polygon->layer &&
           !a.polygon->outline && !b.polygon->outline;
}

RingIndex::RingIndex(const Scene& scene, const Progress* progress) : scene_(scene), rings_(scene.paths().size()) {
    const auto paths = scene.paths();
    std::vector<Chain> leaves, chains;
    RingRange area, part;
    for (PathIndex path = 0; path < paths.size(); ++path) {
        const auto& [origin, first, count] = paths[path];
        if (!origin.polygon) continue;
        stop_if_cancelled(progress);
        if (!area.contains(path)) {
            area = {path, path + 1};
            while (area.end < paths.size() && are_of_one_area(origin, paths[area.end].origin)) ++area.end;
        }
        if (!part.contains(path)) part = {path, rings_of_part(scene, path).second};
        Ring& ring = rings_[path] = {.area = area, .part = part};
        for (const Point point : scene.points_of(path)) ring.box.add(point);
        leaves.push_back({first, scene.first_point(path), 1});
        ring.chains.begin = static_cast<SegmentIndex>(chains.size());
        for (SegmentIndex i = 0; count > max_unindexed && i < count; i += max_chain)
            chains.push_back({first + i, scene.first_point(path) + i, std::min(max_chain, count - i)});
        ring.chains.end = static_cast<SegmentIndex>(chains.size());
    }
    borders_.append(chains, scene.points(), progress);
    arrange_in_space(leaves, scene.points(), progress);
    const auto box_of_ring = [&](const Chain& leaf, std::span<const Point>) {
        return rings_[scene.path_of(leaf.first)].box;
    };
    boxes_.append(leaves, scene.points(), box_of_ring, progress);
}

template <class Visit>
void RingIndex::for_each_ring(RingRange rings, const Box& box, Visit visit) const {
    if (rings.end - rings.begin <= max_unindexed) {
        for (PathIndex ring = rings.begin; ring < rings.end; ++ring) {
            if (rings_[ring].box.meets(box)) visit(ring);
        }
        return;
    }
    boxes_.search(box, 0, boxes_.chains().size(), [&](const Chain& leaf) {
        if (const PathIndex ring = scene_.path_of(leaf.first); rings.contains(ring)) visit(ring);
        return true;
    });
}

template <class Visit>
void RingIndex::for_each_edge(PathIndex ring, const Box& box, Visit visit) const {
    const auto visit_along = [&](std::span<const Point> points) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (const Segment edge{points[i - 1], points[i]}; box_of(edge).meets(box)) visit(edge);
        }
        return true;
    };
    const SegmentRange chains = rings_[ring].chains;
    if (chains.empty()) visit_along(scene_.points_of(ring));
    borders_.search(box, chains.begin, chains.end, [&](const Chain& chain) {
        return visit_along(scene_.points().subspan(chain.start, chain.count + 1));
    });
}

std::vector<PathIndex> RingIndex::rings_meeting(const Box& box) const {
    std::vector<PathIndex> found;
    for_each_ring({0, static_cast<PathIndex>(rings_.size())}, box, [&](PathIndex ring) { found.push_back(ring); });
    std::ranges::sort(found);
    return found;
}

void RingIndex::for_each_border(RingRange rings, const Box& box,
                                const std::function<void(const Segment&)>& visit) const {
    for_each_ring(rings, box, [&](PathIndex ring) { for_each_edge(ring, box, visit); });
}

// A ring whose box does not hold the centre would add an even number of crossings, and so is left out.
Fan RingIndex::fan_at(Point centre, RingRange rings) const {
    Fan fan{.centre = centre};
    for_each_ring(rings, {centre, centre}, [&](PathIndex ring) {
        for_each_edge(ring, fan.eastward(), [&](const Segment& edge) { fan.add(edge); });
    });
    std::ranges::sort(fan.rays, ByAngle{centre});
    return fan;
}

bool RingIndex::holds(RingRange outer, PathIndex inner) const {
    const auto points = scene_.points_of(inner);
    return fan_at(points[0], outer).is_inside_after(points[1]);
}

}  // namespace segstep
