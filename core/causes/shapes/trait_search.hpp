// Finds the few traits that account for the wrong answers among many clear trials.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/causes/evidence/shape_trait.hpp"

namespace segstep {

using TraitSet = std::uint64_t;  // a bit for each trait

TraitSet traits_of(const ShapeTrial& trial, const ShapeTraits& traits);

struct MarkedTrial {
    TraitSet traits = 0;
    bool is_wrong = false;
};

struct TraitFindings {
    struct Found {
        std::size_t trait = 0;
        Tally tally;  // of the trials that have it, and none of the others that were found
    };

    std::vector<Found> found;  // the one that accounts for most comes first
    Tally rest;                // the trials that have none of them

    // The wrong answers that remain are too many to be a small fault of their own.
    [[nodiscard]] bool leaves_much_wrong() const;
};

// The trials must all expect the same answer, since a trait that comes only with hits says nothing about misses.
TraitFindings find_traits(std::span<const MarkedTrial> trials, const ShapeTraits& traits);

}  // namespace segstep
