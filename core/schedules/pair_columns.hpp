// The pairs of some hundreds of steps, with each number in a column of its own, so that loops over them vectorise.
#pragma once

#include <array>

#include "core/methods/methods.hpp"
#include "core/model/pair_geometry.hpp"

namespace segstep {

inline constexpr std::size_t block_size = 256;  // all of a block's columns then fit the processor's first cache

// One field of a block of steps.
using BlockField = std::array<double, block_size>;

struct ScheduledPair {
    StepIndex step = 0;
    SegmentIndex seg1 = 0;
    SegmentIndex seg2 = 0;
    Pair pair;  // as it is stored, before any rounding
};

struct PairColumns {
    // This comes first, to leave no gap before the columns that a derived struct adds. After a gap, a store to one row
    // shares its low address bits with the load of a later row, and the processor makes that load wait.
    std::size_t size = 0;
    alignas(64) std::array<BlockField, 8> ends;  // x1 to v2, already rounded to the precision
    std::array<BlockField, 3> positions;         // step, seg1 and seg2, from 1; a double holds any step's number

    void add(const ScheduledPair& at, Precision precision) {
        const PairNumbers numbers = numbers_of(rounded(at.pair, precision));
        for (std::size_t i = 0; i < numbers.size(); ++i) ends[i][size] = numbers[i];
        positions[0][size] = static_cast<double>(at.step + 1);
        positions[1][size] = at.seg1 + 1;
        positions[2][size++] = at.seg2 + 1;
    }
};

}  // namespace segstep
