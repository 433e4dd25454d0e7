// Crossings that come in no order and leave in the order of their segments.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/index/radix_sort.hpp"
#include "core/index/shared_walk.hpp"
#include "segstep/search.hpp"

namespace segstep {

// They are kept in bins by their first segment, so each bin can be sorted alone, within a core's cache.
class CrossingSorter {
public:
    static constexpr SegmentIndex segments_per_bin = 4096;

    void add(const Crossing& crossing) {
        const std::size_t bin = crossing.seg1 / segments_per_bin;
        if (bin >= bins_.size()) bins_.resize(bin + 1);
        bins_[bin].push_back(crossing);
        ++size_;
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] std::vector<Crossing> sorted(const Progress* progress) && {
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

private:
    static void sort_bin(std::span<const Crossing> bin, std::span<Crossing> sorted, const Progress* progress) {
        stop_if_cancelled(progress);
        std::ranges::copy(bin, sorted.begin());
        radix_sort(sorted, [](const Crossing& each) { return each.seg1; }, progress);
        for_each_equal_run(sorted, &Crossing::seg1, [&](std::span<Crossing> tie) {
            radix_sort(tie, [](const Crossing& each) { return each.seg2; }, progress);
        });
    }

    std::vector<std::vector<Crossing>> bins_;
    std::size_t size_ = 0;
};

}  // namespace segstep
