// The pairs on which candidates for a fix are sifted.
#pragma once

#include <vector>

#include "core/hunt/hunt.hpp"

namespace segstep {

struct ScreeningPairs {
    ScreeningPairs(const Settings& settings, const HuntOptions& options);

    std::vector<ShapePair> plain, sample;  // the second has some of every sort that a hunt tries
    std::vector<Severity> severities;      // of a wrong answer for each pair of the sample
};

Severity severity_of_a_mistake_on(const ShapePair& pair, const Settings& settings);

// Gives the pair at other sizes, and two segments in their other orders too.
std::vector<ShapePair> copies_of(const ShapePair& pair);

}  // namespace segstep
