// Crossings that come in no order and leave in the order of their segments.
#pragma once

#include <cstddef>
#include <vector>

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
    [[nodiscard]] std::vector<Crossing> sorted(const Progress* progress) &&;

private:
    std::vector<std::vector<Crossing>> bins_;
    std::size_t size_ = 0;
};

}  // namespace segstep
