#include "core/index/reach_index.hpp"

#include "core/index/radix_sort.hpp"
#include "core/index/reach.hpp"

namespace segstep {

void ReachIndex::extend(SegmentIndex count, const Progress* progress) {
    if (count == size_) return;
    std::vector<Chain> chains = chains_of(*scene_, {size_, count}, progress);
    if (settings_.mode == Mode::pairs) arrange_in_space(chains, scene_->points(), progress);
    const auto reach_of_chain = [&](const Chain& chain, std::span<const Point> points) {
        Box box;
        for (PointIndex i = chain.start; i < chain.start + chain.count; ++i) {
            box.add(reach_of({points[i], points[i + 1]}, settings_));
        }
        return box;
    };
    size_ = 0;  // as a cancelled append leaves the tree
    tree_.append(chains, scene_->points(), reach_of_chain, progress);
    size_ = count;
}

// Newest first.
void ReachIndex::find_nearby(const Box& box, SegmentRange among, std::vector<Nearby>& nearby,
                             const Progress* progress) const {
    const std::span<const Chain> chains = tree_.chains();
    const std::span<const Point> points = scene_->points();
    std::size_t from = 0, to = chains.size();
    if (settings_.mode == Mode::trail) {
        from = std::ranges::upper_bound(chains, among.begin, {}, &Chain::first) - chains.begin() - 1;
        to = std::ranges::lower_bound(chains, among.end, {}, &Chain::first) - chains.begin();
    }
    nearby.clear();
    tree_.search(box, from, to, [&](const Chain& chain) {
        stop_if_cancelled(progress);
        for (std::uint32_t i = chain.first < among.end ? chain.count : 0; i-- > 0;) {
            const Box reach = reach_of({points[chain.start + i], points[chain.start + i + 1]}, settings_);
            if (reach.meets(box)) nearby.push_back({reach, chain.first + i});
        }
        return true;
    });
    const auto age = [](const Nearby& each) { return ~each.segment; };
    if (!std::ranges::is_sorted(nearby, {}, age)) radix_sort(std::span(nearby), age, progress);
}

// Consecutive heads of a path lie together, so they share one walk of the tree.
void ReachIndex::collect(std::span<const Batch> batches, std::vector<Candidate>& found,
                         const Progress* progress) const {
    std::vector<Nearby> nearby;
    std::array<Box, max_chain> reaches;
    while (!batches.empty()) {
        Box all;
        std::size_t count = 0;
        const PathIndex path = scene_->path_of(batches.front().head);
        for (; count < std::min(reaches.size(), batches.size()) && scene_->path_of(batches[count].head) == path;
             ++count) {
            reaches[count] = reach_of(scene_->segment(batches[count].head), settings_);
            all.add(reaches[count]);
        }
        find_nearby(all, older_of(batches.first(count)), nearby, progress);
        for (std::size_t i = 0; i < count; ++i) {
            stop_if_cancelled(progress);
            for (const auto& [reach, segment] : nearby) {
                if (!batches[i].older.contains(segment) || !reach.meets(reaches[i])) continue;
                found.push_back({batches[i].step_of(segment), segment, batches[i].head});
            }
        }
        batches = batches.subspan(count);
    }
}

}  // namespace segstep
