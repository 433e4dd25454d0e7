// How two shapes lie, in words.
#pragma once

#include <string>

#include "segstep/step.hpp"

namespace segstep {

// Gives "the circle and the box are 0.657 apart", or "the point is inside the polygon".
std::string truth_clause(const ShapePair& pair, Relation relation);

// Of a pair whose relation is `inside`, gives the index of the shape that lies within the other.
std::size_t inner_of(const ShapePair& pair);

}  // namespace segstep
