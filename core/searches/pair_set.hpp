// The pairs that have been seen: millions of them, in one array.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep {

class PairSet {
public:
    // Of two different segments, in either order. Returns whether it is new.
    bool insert(SegmentIndex a, SegmentIndex b) {
        if (2 * size_ >= slots_.size()) {
            for (const std::uint64_t key : std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
                if (key != 0) slot_for(key) = key;
            }
        }
        const std::uint64_t key = std::uint64_t{std::max(a, b)} << 32 | std::min(a, b);
        const bool is_new = std::exchange(slot_for(key), key) == 0;
        size_ += is_new ? 1 : 0;
        return is_new;
    }

    // Drops those of which `is_over(segment)` holds for either, if that may spare growing.
    template <class IsOver>
    void forget_when_full(IsOver is_over) {
        if (5 * size_ < 2 * slots_.size()) return;
        std::vector<std::uint64_t> kept = std::move(slots_);
        std::erase_if(kept, [&](std::uint64_t key) {
            return key == 0 || is_over(static_cast<SegmentIndex>(key >> 32)) || is_over(static_cast<SegmentIndex>(key));
        });
        size_ = kept.size();
        slots_.assign(std::bit_ceil(5 * size_ + 1024), 0);
        for (const std::uint64_t key : kept) slot_for(key) = key;
    }

private:
    std::uint64_t& slot_for(std::uint64_t key) {
        auto at = static_cast<std::size_t>(key * 0x9E37'79B9'7F4A'7C15 >> (64 - std::countr_zero(slots_.size())));
        while (slots_[at] != 0 && slots_[at] != key) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);  // 0 is no pair
    std::size_t size_ = 0;
};

}  // namespace segstep
