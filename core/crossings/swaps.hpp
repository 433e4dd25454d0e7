// Finds two neighbouring vertices of a ring that seem to be in the wrong order.
#pragma once

#include <array>
#include <vector>

#include "core/crossings/contacts.hpp"
#include "core/model/edits.hpp"

namespace segstep {

// A ring runs A, B, C, D, and would run A, C, B, D.
struct VertexSwap {
    RingSection section;             // from A to D
    std::array<Segment, 2> removed;  // A to B, and C to D
    std::array<Segment, 2> added;    // A to C, and B to D
    bool follows_neighbour = false;  // other features already have both the added edges
};

// The swaps at or beside a fault's two edges, the likeliest first. Each needs a sign that the order is wrong: other
// features have the right one, or the removed edges meet. It is also enough that the ring gets shorter, if it meets
// itself or would gain an edge that a neighbour has.
std::vector<VertexSwap> swaps_at(const Scene& scene, const Contact& fault, const Progress* progress);

// Whether, in the scene after the swap, another feature has a border that the ring has drawn away from.
bool opens_gap(const Scene& swapped, const VertexSwap& swap, const Progress* progress);

}  // namespace segstep
