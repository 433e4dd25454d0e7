// The line of a function to look at: where its run for a wrong pair parts from its run for the twin.
#pragma once

#include "core/causes/function.hpp"
#include "core/judge/variations.hpp"

namespace segstep {

struct TwinRuns {
    Run run;
    Run twin;  // with no lines if there is none
    std::optional<std::size_t> marked;
};

// Gives a wrong step's diagnosis a twin, if it has none and one can be found.
void add_twin(Step& step, const Progress* progress);

// Marks the last line that the runs share. If they never part, that is the line that gave the answer or threw.
// Throws Error if the function's lines cannot be had.
TwinRuns runs_of(const Step& step, const Progress* progress);

// The step's pair in all eight orders, put to its function.
Variation variation_of(const Step& step, const Progress* progress);

}  // namespace segstep
