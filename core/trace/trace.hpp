// A trace is a schedule and a predicate over a subject. This header gives all three to the library's own code.
#pragma once

#include "core/schedules/schedule.hpp"
#include "segstep/trace.hpp"

namespace segstep {

// Gives a step as Trace::step does, but can be cancelled while the user's function is asked for its cause.
Step step_at(const Trace& trace, StepIndex index, const Progress* progress);

}  // namespace segstep
