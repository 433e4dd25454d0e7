// How two shapes lie, in words.
#pragma once

#include <string>

#include "segstep/step.hpp"

namespace segstep {

// Gives "the circle and the box are 0.657 apart", or "the point is inside the polygon".
std::string truth_clause(const ShapePair& pair, Relation relation);

}  // namespace segstep
