// Looks at every step, several at a time, with the widest vectors that this processor has.
#pragma once

#include <span>
#include <vector>

#include "core/search/sweep.hpp"

namespace segstep {

// Appends, in order, the steps of `sweeps` that may be a hit or a pair that meets, for any method. No sweep may be
// empty. Sweeps share the work of reading their older segments, so it pays to give many at once.
void sieve(const Scene& scene, const Settings& settings, std::span<const Sweep> sweeps, std::vector<Candidate>& found,
           const Progress* progress);

}  // namespace segstep
