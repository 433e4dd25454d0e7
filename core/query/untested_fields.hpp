// An untested pair as a step, so that it has fields and expressions as steps do.
#pragma once

#include "core/query/expression.hpp"

namespace segstep {

// It counts as missed, with no cause. Its `index` is its frame.
Step step_for(const Subject& subject, const Untested& untested);

std::vector<Field> untested_fields(const Trace& trace);  // those that are printed

// It may use those, and any field of the trace's steps: what only a comparison has is empty.
Expression untested_condition(std::string_view text, const Trace& trace);

}  // namespace segstep
