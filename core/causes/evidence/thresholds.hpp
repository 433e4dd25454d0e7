// Finds the quantity that code holds against a constant, from its answers.
#pragma once

#include <span>
#include <string_view>

#include "core/causes/evidence/evidence.hpp"

namespace segstep {

struct PairQuantity {
    std::string_view words;  // "the segments' cross product"
    double (*of)(const Pair&);
    // It is a quotient or a product that code computes on its way, so a limit of 1 shows that its fraction is dropped.
    bool may_be_cut = false;

    [[nodiscard]] std::string here(const Pair& pair) const;  // "Here that is 9e-07."
};
std::span<const PairQuantity> pair_quantities();

// All the wrong trials lie below some value of one quantity, and all the right ones that should have the same answer
// lie above it.
struct Threshold {
    Pattern pattern;
    bool is_truncation = false;  // it lies at 1, as when a value is cut to a whole number
};
std::optional<Threshold> find_threshold(std::span<const Trial> trials, std::string_view noun);

// The mean length of the longer segment, in the first few trials.
double usual_size_of(std::span<const Trial> trials);

// Finds out whether the plain pairs that are wrong come right when they are all scaled by one of these powers of two.
std::optional<Pattern> find_size_that_mends(const Evidence& evidence, TrialRunner& runner,
                                            std::span<const int> exponents);

}  // namespace segstep
