// The pairs that meet in a scene, whatever the method and mode.
#include <algorithm>

#include "core/crossings/contacts.hpp"
#include "core/index/chains.hpp"
#include "core/index/crossing_sorter.hpp"
#include "core/index/scene_index.hpp"
#include "segstep/search.hpp"

namespace segstep {
namespace {

// Neighbours in a path always touch, so they are listed only if one runs back over the other.
template <class Visit>
void visit_as_listed(const Scene& scene, const Crossing& crossing, Visit& visit) {
    if (crossing.relation == Relation::cross || !scene.are_neighbours(crossing.seg1, crossing.seg2)) {
        visit(crossing);
    } else if (crossing.relation == Relation::overlap) {
        visit({crossing.seg1, crossing.seg2, Relation::spike});
    }
}

template <class Visit>
void join_paths(const Scene& scene, Among among, Progress* progress, Visit visit) {
    SegmentRange segments;
    const TakeCrossings take = [&](std::span<const Crossing> crossings, double done) {
        report(progress, (segments.begin + done * segments.size()) / scene.segment_count());
        for (const Crossing& crossing : crossings) visit_as_listed(scene, crossing, visit);
    };
    report(progress, 0);
    while (segments.end < scene.segment_count()) {
        // Each path alone if that is all that is asked, since the trials of an experiment lie on top of each other.
        const SegmentIndex count = among == Among::all_paths ? scene.segment_count()
                                                             : scene.paths()[scene.path_of(segments.end)].segment_count;
        segments = {segments.end, segments.end + count};
        join_segments(scene.points(), chains_of(scene, segments, progress), take, progress);
    }
    report(progress, 1);
}

// Slower than the join, but in order from the start.
void search_one_by_one(const Scene& scene, Among among, const std::function<bool(const Crossing&)>& visit,
                       Progress* progress) {
    const SceneIndex index(scene, progress);
    std::vector<SegmentIndex> near;
    bool goes_on = true;
    const auto take = [&](const Crossing& crossing) { goes_on = goes_on && visit(crossing); };
    for (SegmentIndex seg1 = 0; seg1 < scene.segment_count() && goes_on; ++seg1) {
        report(progress, static_cast<double>(seg1) / scene.segment_count());
        const Segment line1 = scene.segment(seg1);
        const Box box = box_of(line1);
        near.clear();
        index.collect(box, SIZE_MAX, near);
        std::erase_if(near, [&](SegmentIndex seg2) {
            return seg2 <= seg1 || (among == Among::same_path && scene.path_of(seg2) != scene.path_of(seg1)) ||
                   !box_of(scene.segment(seg2)).meets(box);
        });
        std::ranges::sort(near);
        for (const SegmentIndex seg2 : near) {
            if (const Relation relation = relation_of({line1, scene.segment(seg2)}); relation != Relation::apart)
                visit_as_listed(scene, {seg1, seg2, relation}, take);
        }
    }
}

struct TooMany : std::exception {};

}  // namespace

std::vector<Crossing> find_crossings(const Scene& scene, Among among, Progress* progress) {
    CrossingSorter sorter;
    join_paths(scene, among, progress, [&](const Crossing& crossing) { sorter.add(crossing); });
    return std::move(sorter).sorted(progress);
}

void for_each_crossing(const Scene& scene, Among among, const std::function<bool(const Crossing&)>& visit,
                       Progress* progress, std::size_t most_held) {
    CrossingSorter sorter;
    try {
        join_paths(scene, among, progress, [&](const Crossing& crossing) {
            if (sorter.size() == most_held) throw TooMany();
            sorter.add(crossing);
        });
    } catch (const TooMany&) {
        sorter = {};
        return search_one_by_one(scene, among, visit, progress);
    }
    const std::vector<Crossing> crossings = std::move(sorter).sorted(progress);
    for (std::size_t i = 0; i < crossings.size() && visit(crossings[i]); ++i) {
        if (i % 1024 == 0) report(progress, static_cast<double>(i) / static_cast<double>(crossings.size()));
    }
}

std::uint64_t count_crossings(const Scene& scene, Among among, Progress* progress) {
    std::uint64_t count = 0;
    join_paths(scene, among, progress, [&](const Crossing&) { ++count; });
    return count;
}

}  // namespace segstep
