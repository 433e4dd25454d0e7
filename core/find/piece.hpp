// One piece of a search, on this thread.
#pragma once

#include <cstdint>
#include <vector>

#include "segstep/search.hpp"

namespace segstep {

// The index finds every pair that meets, but only the hits within reach. A log has no index.
enum class Lookup : std::uint8_t { index, every_step };

// Appends, in order, the steps of `range` where something happens: the findings, and also the touches that were rightly
// no hit. All others are right and apart. Returns false if it gave up for their number.
bool search_piece(const Trace& trace, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress);

}  // namespace segstep
