// Pairs of segments that intersection tests get wrong.
#pragma once

#include <cstdint>
#include <random>
#include <string_view>

#include "segstep/geometry.hpp"
#include "segstep/settings.hpp"

namespace segstep {

struct HardCase {
    Pair pair;                // exact in the chosen precision
    std::string_view hazard;  // what is hard about it, such as "t-junction"
};

// An endless series that takes each hazard in turn. A seed and a precision give the same series on every machine.
class HardCases {
public:
    HardCases(Precision precision, std::uint64_t seed) : precision_(precision), random_(seed) {}
    HardCase next();

private:
    Precision precision_;
    std::mt19937_64 random_;  // the standard fixes its output, unlike that of the distributions
    std::uint64_t made_ = 0;
};

}  // namespace segstep
