// A wrong pair's twin is a pair as like it as possible that the code gets right.
#pragma once

#include "core/judge/trial.hpp"

namespace segstep {

// The twin should get the same answer. It differs by its order, by a few ulps or by a round number, whichever suits
// the cause.
std::optional<Pair> find_twin(TrialRunner& runner, const Trial& trial, Cause cause);

}  // namespace segstep
