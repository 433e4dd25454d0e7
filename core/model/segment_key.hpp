// Segments and pairs by their coordinates, whichever way round they are given.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <tuple>

#include "core/model/pair_geometry.hpp"
#include "segstep/geometry.hpp"

namespace segstep {

inline std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 32)) * 0x9E3779B97F4A7C15;
    return bits ^ (bits >> 32);
}

using SegmentKey = std::array<std::uint64_t, 4>;
using PairKey = std::array<SegmentKey, 2>;

inline SegmentKey key_of(const Segment& segment) {
    const auto [a, b, c, d] = std::bit_cast<SegmentKey>(segment);
    return std::tie(a, b) <= std::tie(c, d) ? SegmentKey{a, b, c, d} : SegmentKey{c, d, a, b};
}

inline PairKey key_of(const Pair& pair) {
    const SegmentKey first = key_of(pair.line1), second = key_of(pair.line2);
    return first <= second ? PairKey{first, second} : PairKey{second, first};
}

struct KeyHash {
    std::size_t operator()(const SegmentKey& key) const {
        return mixed(mixed(mixed(key[0]) + key[1]) + mixed(key[2]) + key[3]);
    }
    std::size_t operator()(const PairKey& key) const { return mixed((*this)(key[0])) + (*this)(key[1]); }
};

}  // namespace segstep
