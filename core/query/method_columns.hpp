// A method's formulas, run over many pairs at once.
#pragma once

#include <array>
#include <cstddef>

#include "segstep/settings.hpp"

namespace segstep {

inline constexpr std::size_t block_size = 256;

// One field of a block of steps.
using Column = std::array<double, block_size>;

struct alignas(64) MethodColumns {
    std::array<Column, 8> ends;  // x1 to v2, already rounded to the precision
    std::array<Column, 8> values;
    std::array<Column, 2> point;  // `orient` leaves it as it is
    std::array<Column, 4> tests;
    Column hit;
};

// Fills the other columns from `ends`, with the bits that evaluate() gives. For any method but `exact`.
void run_method(const Settings& settings, MethodColumns& columns);

}  // namespace segstep
