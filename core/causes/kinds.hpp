// The kinds of pair that code is apt to get wrong, and the quantities that it is apt to hold against a constant.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "segstep/step.hpp"

namespace segstep {

// The special kinds that a pair belongs to, such as "line 1 is vertical", in the order in which they take the blame.
struct Kind {
    Cause cause = Cause::unexplained;
    std::string_view words;  // "in which line 1 is vertical"
    std::function<bool(const Pair&)> has;
};
std::vector<Kind> kinds_of(const Pair& pair);
std::string relation_words(const Kind& kind, Relation relation);  // " and the two cross", to follow the kind's words

struct Quantity {
    std::string_view words;  // "the segments' cross product"
    double (*of)(const Pair&);
    bool is_share = false;
};
std::span<const Quantity> quantities();

}  // namespace segstep
