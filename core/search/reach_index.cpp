#include "core/search/reach_index.hpp"

#include "core/search/radix_sort.hpp"
#include "core/search/reach.hpp"

namespace segstep {

void ReachIndex::extend(SegmentIndex count, const Progress* progress) {
    if (count == size_) return;
    std::vector<Run> runs = runs_of(*scene_, {size_, count}, progress);
    if (settings_.mode == Mode::pairs) arrange_in_space(runs, scene_->points(), progress);
    const auto reach_of_run = [&](const Run& run, std::span<const Point> points) {
        Box box;
        for (PointIndex i = run.start; i < run.start + run.count; ++i) {
            box.add(reach_of({points[i], points[i + 1]}, settings_));
        }
        return box;
    };
    size_ = 0;  // as a cancelled append leaves the tree
    tree_.append(runs, scene_->points(), reach_of_run, progress);
    size_ = count;
}

// Newest first.
void ReachIndex::find_nearby(const Box& box, SegmentRange among, std::vector<Nearby>& nearby,
                             const Progress* progress) const {
    const std::span<const Run> runs = tree_.runs();
    const std::span<const Point> points = scene_->points();
    std::size_t from = 0, to = runs.size();
    if (settings_.mode == Mode::trail) {
        from = std::ranges::upper_bound(runs, among.begin, {}, &Run::first) - runs.begin() - 1;
        to = std::ranges::lower_bound(runs, among.end, {}, &Run::first) - runs.begin();
    }
    nearby.clear();
    tree_.search(box, from, to, [&](const Run& run) {
        stop_if_cancelled(progress);
        for (std::uint32_t i = run.first < among.end ? run.count : 0; i-- > 0;) {
            const Box reach = reach_of({points[run.start + i], points[run.start + i + 1]}, settings_);
            if (reach.meets(box)) nearby.push_back({reach, run.first + i});
        }
        return true;
    });
    const auto age = [](const Nearby& each) { return ~each.segment; };
    if (!std::ranges::is_sorted(nearby, {}, age)) radix_sort(std::span(nearby), age, progress);
}

// Consecutive heads of a path lie together, so they share one walk of the tree.
void ReachIndex::collect(std::span<const Sweep> sweeps, std::vector<Candidate>& found, const Progress* progress) const {
    std::vector<Nearby> nearby;
    std::array<Box, max_run> reaches;
    while (!sweeps.empty()) {
        Box all;
        std::size_t count = 0;
        const PathIndex path = scene_->path_of(sweeps.front().head);
        for (; count < std::min(reaches.size(), sweeps.size()) && scene_->path_of(sweeps[count].head) == path;
             ++count) {
            reaches[count] = reach_of(scene_->segment(sweeps[count].head), settings_);
            all.add(reaches[count]);
        }
        find_nearby(all, older_of(sweeps.first(count)), nearby, progress);
        for (std::size_t i = 0; i < count; ++i) {
            stop_if_cancelled(progress);
            for (const auto& [reach, segment] : nearby) {
                if (!sweeps[i].older.contains(segment) || !reach.meets(reaches[i])) continue;
                found.push_back({sweeps[i].step_of(segment), segment, sweeps[i].head});
            }
        }
        sweeps = sweeps.subspan(count);
    }
}

}  // namespace segstep
