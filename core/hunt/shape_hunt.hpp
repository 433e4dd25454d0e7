// The hunt of a test of any two shapes but two segments.
#pragma once

#include "core/hunt/hunt.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {

Hunt hunt_shapes(const AskablePredicate& predicate, ShapeKinds kinds, const HuntOptions& options, Progress* progress);

}  // namespace segstep
