#include "core/index/crossing_sorter.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/index/radix_sort.hpp"
#include "core/index/shared_walk.hpp"

namespace segstep {
namespace {

void sort_bin(std::span<const Crossing> bin, std::span<Crossing> sorted, const Progress* progress) {
    stop_if_cancelled(progress);
    std::ranges::copy(bin, sorted.begin());
    radix_sort(sorted, [](const Crossing& each) { return each.seg1; }, progress);
    for_each_tie(sorted, &Crossing::seg1, [&](std::span<Crossing> tie) {
        radix_sort(tie, [](const Crossing& each) { return each.seg2; }, progress);
    });
}

}  // namespace

std::vector<Crossing> CrossingSorter::sorted(const Progress* progress) && {
    std::vector<Crossing> all(size_);
    const std::vector<std::vector<Crossing>> bins = std::move(bins_);
    walk_on_threads(threads_for(size_ / 8), [&](Claims claims) {
        std::span<Crossing> rest = all;
        for (const std::vector<Crossing>& bin : bins) {
            if (claims.take_next()) sort_bin(bin, rest.first(bin.size()), progress);
            rest = rest.subspan(bin.size());
        }
    });
    return all;
}

}  // namespace segstep
