// The quantities that tests of circles, boxes and other shapes compute.
#pragma once

#include "core/meanings/quantities.hpp"

namespace segstep {

// Every pair of two kinds gets the same list, in which no two are always equal.
std::vector<Quantity> shape_quantities_of(const ShapePair& pair);

}  // namespace segstep
