// Sorting in which equals keep their order. Clang warns inside libstdc++ 12's stable_sort and stable_partition.
#pragma once

#include <functional>
#include <map>
#include <vector>

namespace segstep {

template <class Item, class KeyOf>
void sort_stably(std::vector<Item>& items, const KeyOf& key_of) {
    std::multimap<std::decay_t<std::invoke_result_t<KeyOf, const Item&>>, Item> sorted;
    for (Item& item : items) {
        auto key = std::invoke(key_of, item);
        sorted.emplace(std::move(key), std::move(item));
    }
    items.clear();
    for (auto& [key, item] : sorted) items.push_back(std::move(item));
}

}  // namespace segstep
