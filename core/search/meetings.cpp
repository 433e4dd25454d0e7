#include "core/search/meetings.hpp"

#include "core/search/box_tree.hpp"
#include "core/search/radix_sort.hpp"

namespace segstep {

void find_meetings(std::span<const Point> points, std::vector<Run> runs, const TakeMeetings& take, Progress* progress) {
    arrange_in_space(runs, points, progress);
    BoxTree tree;
    tree.append(runs, [&](const Run& run) { return box_of(run, points); }, progress);
    for (std::size_t r = 0; r < runs.size(); ++r) {
        report(progress, static_cast<double>(r) / static_cast<double>(runs.size()));
        const Run& a = runs[r];
        tree.search(box_of(a, points), r, runs.size(), [&](const Run& b) {
            for (std::uint32_t i = 0; i < a.count; ++i) {
                for (std::uint32_t j = a.first == b.first ? i + 1 : 0; j < b.count; ++j) {
                    const PointIndex p = a.start + i, q = b.start + j;
                    const Relation relation = relation_of({{points[p], points[p + 1]}, {points[q], points[q + 1]}});
                    if (relation == Relation::apart) continue;
                    if ((p + 1 == q || q + 1 == p) && relation != Relation::overlap) continue;
                    const Crossing found{std::min(a.first + i, b.first + j), std::max(a.first + i, b.first + j),
                                         relation};
                    take({&found, 1});
                }
            }
            return true;
        });
    }
}

void sort_by_segments(std::span<Crossing> crossings, const Progress* progress) {
    radix_sort(crossings, [](const Crossing& each) { return std::uint64_t{each.seg1} << 32 | each.seg2; }, progress);
}

}  // namespace segstep
