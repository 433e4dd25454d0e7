// Segments and pairs by their coordinates, whichever way round they are given.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <tuple>

#include "core/model/pair_geometry.hpp"
#include "segstep/geometry.hpp"

namespace segstep {

// 2^64 divided by the golden ratio, the usual multiplier for spreading a key's bits over a hash.
inline constexpr std::uint64_t hash_multiplier = 0x9E37'79B9'7F4A'7C15;

inline std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * hash_multiplier;
    bits = (bits ^ (bits >> 32)) * hash_multiplier;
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
