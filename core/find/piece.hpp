// Searches one piece of a trace for its findings, on this thread.
#pragma once

#include <cstdint>
#include <vector>

#include "core/trace/trace.hpp"
#include "segstep/search.hpp"

namespace segstep {

// Appends, in order, the steps of `range` where something happens: the findings, and also the touches that were rightly
// no hit. All others are right and apart. Returns false if it gave up for their number.
bool search_piece(const Trace& trace, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress);

}  // namespace segstep
