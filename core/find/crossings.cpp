// The pairs that meet in a scene, whatever the method and mode.
#include "core/index/join.hpp"
#include "segstep/search.hpp"

namespace segstep {
namespace {

template <class Visit>
void for_each_crossing(const Scene& scene, Among among, Progress* progress, Visit visit) {
    SegmentRange segments;
    const TakeCrossings take = [&](std::span<const Crossing> crossings, double done) {
        report(progress, (segments.begin + done * segments.size()) / scene.segment_count());
        for (const Crossing& crossing : crossings) {
            if (crossing.relation == Relation::cross || !scene.are_neighbours(crossing.seg1, crossing.seg2)) {
                visit(crossing);
            } else if (crossing.relation == Relation::overlap) {
                visit({crossing.seg1, crossing.seg2, Relation::spike});
            }
        }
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

}  // namespace

std::vector<Crossing> find_crossings(const Scene& scene, Among among, Progress* progress) {
    std::vector<Crossing> crossings;
    for_each_crossing(scene, among, progress, [&](const Crossing& crossing) { crossings.push_back(crossing); });
    sort_by_segments(crossings, progress);
    return crossings;
}

std::uint64_t count_crossings(const Scene& scene, Among among, Progress* progress) {
    std::uint64_t count = 0;
    for_each_crossing(scene, among, progress, [&](const Crossing&) { ++count; });
    return count;
}

}  // namespace segstep
