// A method's formulas, run over many pairs at once.
#pragma once

#include <array>
#include <cstddef>

#include "segstep/settings.hpp"

namespace segstep {

inline constexpr std::size_t block_size = 256;

// One field of a block of steps.
using BlockField = std::array<double, block_size>;

struct alignas(64) MethodColumns {
    std::array<BlockField, 8> ends;  // x1 to v2, already rounded to the precision
    std::array<BlockField, 8> values;
    std::array<BlockField, 2> point;  // a method that computes none leaves it as it is
    std::array<BlockField, 4> tests;
    BlockField hit;
};

// Fills the other columns from `ends`, with the bits that evaluate() gives. For any method but `exact`.
void run_method(const Settings& settings, MethodColumns& columns);

}  // namespace segstep
