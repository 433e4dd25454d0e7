// One pair put in other ways: to every method, in every order, and as the decimals that were typed.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "segstep/step.hpp"

namespace segstep {

// The orders of ends and arguments, with line 1 as AB and line 2 as CD. The first is the pair as given.
inline constexpr std::array<std::string_view, 8> order_names{"AB CD", "BA CD", "AB DC", "BA DC",
                                                             "CD AB", "CD BA", "DC AB", "DC BA"};

Pair reordered(Pair pair, std::size_t order);

// One method in one precision.
struct Variation {
    std::array<Step, 8> orders;
    [[nodiscard]] bool flips(std::size_t order) const { return orders[order].hit != orders[0].hit; }
};

// Every built-in method in every precision that can hold the pair. `settings` gives the nudge and what a touch should
// be.
std::vector<Variation> variations(const Pair& pair, const Settings& settings);

// A sentence if the decimals as typed meet and the floats stored for them do not, or the reverse. Otherwise empty.
std::string decimal_remark(const std::array<std::string, 8>& decimals, const Step& step);

}  // namespace segstep
