// Finds the spikes of a ring, which are the parts that run out and come straight back, and so enclose nothing.
#pragma once

#include <vector>

#include "core/model/edits.hpp"
#include "segstep/error.hpp"

namespace segstep {

struct Spike {
    RingSection section;  // deleting the vertices between its ends takes the spike away
    RingSection reach;    // the same, with the edge next to it that meets the spike's foot a second time
    Vertex tip;
};

struct RingSpikes {
    bool ring_is_empty = false;  // nothing but spikes, so it has no area. They are then not listed.
    std::vector<Spike> spikes;
};

// Exact. A spike may have many vertices, and may bend and branch.
RingSpikes spikes_of(const Scene& scene, PathIndex ring, const Progress* progress);

}  // namespace segstep
