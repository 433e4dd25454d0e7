// Makes a failing pair easy to read: small whole numbers if such a pair fails too, or else as few digits as will do.
#pragma once

#include <functional>

#include "core/judge/shape_trial.hpp"
#include "core/judge/trial.hpp"

namespace segstep {

double reading_effort(const Pair& pair, Precision precision);
double reading_effort(const ShapePair& pair, Precision precision);
bool has_small_whole_numbers(const Pair& pair);  // of one digit each

// `fails_alike` is asked only of trials with the same verdict and relation, or with a wrong point too, and some hundred
// times at most.
Trial shrunk(TrialRunner& runner, Trial trial, const std::function<bool(const Trial&)>& fails_alike);
ShapeTrial shrunk(ShapeRunner& runner, ShapeTrial trial, const std::function<bool(const ShapeTrial&)>& fails_alike);

}  // namespace segstep
