// Rings of one polygon may touch, but not so that they cut its inside in two, as a hole does that touches the shell
// twice.
#pragma once

#include <set>

#include "core/crossings/ring_index.hpp"
#include "segstep/search.hpp"

namespace segstep {

// Whether two rings that touch pass through each other there.
bool pass_through(const Scene& scene, const Crossing& touch);

// Of the touches between the rings of one part, as pairs of segments, those that close off a piece of its inside.
// There are none if its rings cross, or touch from the wrong side, since it then has no inside to speak of.
std::set<std::pair<SegmentIndex, SegmentIndex>> splitting_touches(const Scene& scene, const RingIndex& index,
                                                                  RingRange part, const Progress* progress);

}  // namespace segstep
