// The pairs that meet in a scene, whatever the method and mode.
#include "core/search/meetings.hpp"
#include "segstep/search.hpp"

namespace segstep {
namespace {

template <class Visit>
void for_each_crossing(const Scene& scene, Among among, Progress* progress, Visit visit) {
    const TakeMeetings take = [&](std::span<const Crossing> meetings) {
        for (const Crossing& meeting : meetings) {
            if (!scene.are_neighbours(meeting.seg1, meeting.seg2)) {
                visit(meeting);
            } else if (meeting.relation == Relation::overlap) {
                visit({meeting.seg1, meeting.seg2, Relation::spike});
            }
        }
    };
    report(progress, 0);
    if (among == Among::all_paths || scene.paths().size() == 1) {
        find_meetings(scene.points(), runs_of(scene, {0, scene.segment_count()}, progress), take, progress);
    } else {
        // One path at a time: the trials of an experiment all lie on top of each other.
        for (const Path& path : scene.paths()) {
            report(progress, static_cast<double>(path.first_segment) / scene.segment_count());
            const SegmentRange segments{path.first_segment, path.first_segment + path.segment_count};
            find_meetings(scene.points(), runs_of(scene, segments, progress), take, progress);
        }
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
