// The pairs that have been seen: millions of them, in one array.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/model/segment_key.hpp"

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

    // Once the array is two fifths full, drops each pair with a segment for which `is_over` is true. That may save
    // insert() from growing it, which it does at one half.
    template <class IsOver>
    void forget_when_full(IsOver is_over) {
        if (5 * size_ < 2 * slots_.size()) return;
        std::vector<std::uint64_t> kept = std::move(slots_);
        std::erase_if(kept, [&](std::uint64_t key) {
            return key == 0 || is_over(static_cast<SegmentIndex>(key >> 32)) || is_over(static_cast<SegmentIndex>(key));
        });
        size_ = kept.size();
        slots_.assign(std::bit_ceil(5 * size_ + min_slots), 0);
        for (const std::uint64_t key : kept) slot_for(key) = key;
    }

private:
    static constexpr std::size_t min_slots = 1024;  // the number of slots is always a power of two

    std::uint64_t& slot_for(std::uint64_t key) {
        auto at = static_cast<std::size_t>(key * hash_multiplier >> (64 - std::countr_zero(slots_.size())));
        while (slots_[at] != 0 && slots_[at] != key) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(min_slots);  // 0 is no pair
    std::size_t size_ = 0;
};

}  // namespace segstep
