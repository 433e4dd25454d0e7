// One pair put in other ways: to every method, in every order, and as the decimals that were typed.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/model/pair_geometry.hpp"
#include "core/predicates/predicate.hpp"
#include "segstep/step.hpp"

namespace segstep {

// One method in one precision.
struct Variation {
    std::vector<Step> orders;  // as order_names_for() calls them
    [[nodiscard]] bool flips(std::size_t order) const { return orders[order].hit != orders[0].hit; }
};

// Two segments have eight orders. Other shapes can be swapped, and have their points reversed.
std::span<const std::string_view> order_names_for(ShapeKinds kinds);

// Puts the pair of a step to its predicate again, in the other orders.
Variation variation_of(const Step& step, const AskablePredicate& predicate, const Progress* progress);

// Every built-in method that takes the pair, in every precision that can hold the pair. `settings` gives the nudge and
// what a touch should be.
std::vector<Variation> variations(const ShapePair& pair, const Settings& settings);

// A sentence if the decimals as typed meet and the floats stored for them do not, or the reverse. Otherwise empty.
std::string decimal_remark(const std::array<std::string, 8>& decimals, const Step& step);

}  // namespace segstep
