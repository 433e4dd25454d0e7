// All that the user's function can be asked about one pair, asked at once.
#pragma once

#include <optional>
#include <string>
#include "core/predicates/predicate.hpp"
#include "core/predicates/variations.hpp"

namespace segstep {

struct PairDetails {
    PairDetails(const ShapePair& pair, const AskablePredicate& predicate, const Progress* progress);

    Step step;
    std::optional<Step> twin;
    TwinRuns runs;
    std::string no_lines;  // why, if there are none
    Variation orders;
};

}  // namespace segstep
