// Finds the crossing among the numbers of a result.
#pragma once

#include "core/code/calls/reading.hpp"

namespace segstep {

// Gives the paths of its x and y, or two empty ones. The outcomes are those of measuring_probes(). Where the code says
// which is x, by a name or by their order in a list, that stands, so a point that is swapped or misplaced stays wrong.
std::array<std::string, 2> find_point(const HitReading& reading, std::span<const Outcome> outcomes,
                                      const Layout& layout);

}  // namespace segstep
