#pragma once

#include <array>

#include "segstep/geometry.hpp"

namespace segstep::test {

inline Pair pair(const std::array<double, 8>& n) {
    return {{{n[0], n[1]}, {n[2], n[3]}}, {{n[4], n[5]}, {n[6], n[7]}}};
}

inline Pair worked_example() {
    return pair({412, 303, 427, 319, 431, 298, 408, 322});
}

}  // namespace segstep::test
