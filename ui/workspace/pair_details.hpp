// All that the window shows of one pair and has to ask the user's function for.
#pragma once

#include <optional>
#include <string>
#include "core/predicates/predicate.hpp"
#include "core/predicates/variations.hpp"

namespace segstep::ui {

struct PairDetails {
    PairDetails(const Pair& pair, const AskablePredicate& predicate, const Progress* progress);

    Step step;
    std::optional<Step> twin;
    TwinRuns runs;
    std::string no_lines;  // why, if there are none
    Variation orders;
};

}  // namespace segstep::ui
