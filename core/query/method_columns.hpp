// A method's formulas, run over many pairs at once.
#pragma once

#include <array>
#include <cstddef>

#include "core/schedules/pair_columns.hpp"
#include "segstep/settings.hpp"

namespace segstep {

struct MethodColumns : PairColumns {
    alignas(64) std::array<BlockField, 8> values;
    std::array<BlockField, 2> point;  // a method that computes none leaves it as it is
    std::array<BlockField, 4> tests;
    BlockField hit;
};

// Fills the other columns from `ends`, with the bits that evaluate() gives. For any method but `exact`.
void run_method(const Settings& settings, MethodColumns& columns);

}  // namespace segstep
