// What can be said of one shape's outline, exactly.
#pragma once

#include "segstep/shape.hpp"

namespace segstep {

// Gives 1 if its vertices go counter-clockwise when y points up, -1 if clockwise, and 0 if its core has no area.
int winding_of(const Shape& shape);
bool is_convex(const Shape& shape);

// Says whether it has less extent than its kind can have: a circle with no radius, a flat box, a segment that is a
// point.
bool has_zero_size(const Shape& shape);

bool has_flaw(const ShapePair& pair);
void require_no_flaw(const ShapePair& pair);  // throws Error, which names the shape and its flaw

}  // namespace segstep
