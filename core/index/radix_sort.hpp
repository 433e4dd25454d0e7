#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/system/cancellation.hpp"

namespace segstep {

// Sorts by an unsigned key. On long lists it is several times as fast as std::sort, and it can be cancelled.
template <class Item, class Key>
void radix_sort(std::span<Item> items, Key key, const Progress* progress) {
    if (items.size() < 128) {
        std::ranges::sort(items, {}, key);
        return;
    }
    std::uint64_t varying = 0;
    for (const Item& item : items) varying |= key(item) ^ key(items.front());

    const std::uint64_t digit_mask = items.size() < 4096 ? 0xFF : 0xFFF;
    std::vector<std::size_t> next;
    std::vector<Item> spare(items.size());
    std::span<Item> from = items, to = spare;
    while (varying != 0) {
        const int shift = std::countr_zero(varying);
        varying &= ~(digit_mask << shift);
        next.assign(digit_mask + 1, 0);
        for (const Item& item : from) ++next[key(item) >> shift & digit_mask];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
        for (std::size_t i = 0; i < from.size(); ++i) {
            if (i % 65536 == 0) stop_if_cancelled(progress);
            to[next[key(from[i]) >> shift & digit_mask]++] = from[i];
        }
        std::swap(from, to);
    }
    if (from.data() != items.data()) std::ranges::copy(from, items.begin());
}

// Calls `use` with each stretch of two or more items that have the same key.
template <class Item, class Key, class Use>
void for_each_equal_run(std::span<Item> items, Key Item::* key, Use use) {
    for (auto from = items.begin(); (from = std::ranges::adjacent_find(from, items.end(), {}, key)) != items.end();) {
        const auto to = std::find_if(from, items.end(), [&](const Item& item) { return item.*key != (*from).*key; });
        use(std::span(from, to));
        from = to;
    }
}

}  // namespace segstep
