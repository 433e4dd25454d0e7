// Names the cause of a wrong verdict, by trying the rule of each cause in turn.
#pragma once

#include "core/causes/rules/rule.hpp"

namespace segstep {

// For a wrong step of a built-in method.
Cause cause_in_method(const Step& step);

// These three are for the user's code. The runner is null if it cannot be asked. They throw TrialRunner::GaveUp.
std::optional<Pattern> find_pattern(const Evidence& evidence, TrialRunner* runner);
std::optional<Pattern> find_pattern_of(Cause cause, const Evidence& evidence, TrialRunner* runner);
// The trial has a wrong verdict or a wrong point.
Explanation explanation_of(const Trial& wrong, const Evidence& evidence, TrialRunner* runner);

// Keeps what a step needs.
Diagnosis diagnosis_from(const Explanation& explanation);

// A hunt lists a cause with a lower number first.
int place_in_report(Cause cause);

inline void set_diagnosis(Step& step, std::shared_ptr<const Diagnosis> diagnosis) {
    step.cause = diagnosis->cause;
    step.diagnosis = std::move(diagnosis);
}

}  // namespace segstep
