// Threads that share a walk over a tree. All walk its top, and each piece below goes to the one that claims it.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <future>
#include <vector>

#include "core/system/threads.hpp"

namespace segstep {

class Claims {
public:
    explicit Claims(std::atomic<std::size_t>& next_free) : next_free_(next_free) {}

    // Every thread asks this of every piece, in the same order. One of them is told yes.
    bool take_next() {
        if (own_ < seen_ || seen_ == 0) own_ = next_free_.fetch_add(1, std::memory_order_relaxed);
        return own_ == seen_++;
    }

private:
    std::atomic<std::size_t>& next_free_;
    std::size_t seen_ = 0;
    std::size_t own_ = 0;
};

// Starting a thread costs about as much as joining a few hundred chains, so each is given many more than that.
inline std::size_t threads_for(std::size_t chains) {
    constexpr std::size_t chains_per_thread = 8192;
    return std::min(chains / chains_per_thread + 1, core_count());
}

// Runs `walk(claims)` on `count` threads, this one among them. Once one throws, no more pieces are given out.
template <class Walk>
void walk_on_threads(std::size_t count, Walk walk) {
    std::atomic<std::size_t> next_free = 0;
    const auto walk_one = [&] {
        try {
            walk(Claims(next_free));
        } catch (...) {
            next_free = SIZE_MAX / 2;  // beyond every piece, with room left to count on
            throw;
        }
    };
    std::vector<std::future<void>> others(count - 1);
    for (std::future<void>& other : others) other = start_thread(walk_one);
    walk_one();
    for (std::future<void>& other : others) other.get();
}

// Calls `use(from, to)` with chunks that cover [0, size), on several threads if that is worth it.
template <class Use>
void for_each_chunk(std::size_t size, Use use) {
    constexpr std::size_t chunk_size = 8192;
    walk_on_threads(threads_for(size / 4), [&](Claims claims) {
        for (std::size_t from = 0; from < size; from += chunk_size) {
            if (claims.take_next()) use(from, std::min(from + chunk_size, size));
        }
    });
}

}  // namespace segstep
