// Looks at every step, several at a time, with the widest vectors that this processor has.
#pragma once

#include <span>
#include <vector>

#include "core/index/batch.hpp"

namespace segstep {

// Appends, in order, the steps of `batches` that may be a hit or a pair that meets, for any method. No batch may be
// empty. Batches share the work of reading their older segments, so it pays to give many at once.
void vector_scan(const Scene& scene, const Settings& settings, std::span<const Batch> batches,
                 std::vector<Candidate>& found, const Progress* progress);

}  // namespace segstep
