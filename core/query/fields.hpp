// A step's fields, listed once. Tables, csv, json, expressions and panels all read this list.
#pragma once

#include <vector>

#include "core/subjects/field.hpp"
#include "segstep/search.hpp"

namespace segstep {

// In the order of output.
std::vector<Field> step_fields(Method method);
// One without formulas has no values and tests. Any pair but two segments has shape1 and shape2 in place of x1 to v2.
std::vector<Field> step_fields(const Predicate& predicate, ShapeKinds kinds = two_segments);

// The same for a trace. With a log's verdicts, its `frame`, `at` and `values` stand in for the method's values and
// tests. A value whose name is taken, such as `hit`, becomes `values_hit`. The fields refer to the trace, which must
// outlive them.
std::vector<Field> step_fields(const Trace& trace);

// An untested pair as a step, so that it has fields as steps do. It counts as missed, with no cause, and its `index` is
// its frame.
Step step_for(const Subject& subject, const Untested& untested);
std::vector<Field> untested_fields(const Trace& trace);  // those that are printed

}  // namespace segstep
