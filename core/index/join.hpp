// All the pairs that meet among a set of segments, exactly.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/index/chains.hpp"
#include "segstep/search.hpp"

namespace segstep {

// `done` is roughly the share of the search that is done.
using TakeCrossings = std::function<void(std::span<const Crossing> crossings, double done)>;

// Gives `take` every pair of the chains' segments that meets, some at a time and in no order. Two segments that share
// an element of `points` are given only if they overlap. `take` may be called on other threads, but never twice at
// once.
void join_segments(std::span<const Point> points, std::vector<Chain> chains, const TakeCrossings& take,
                   const Progress* progress);

}  // namespace segstep
