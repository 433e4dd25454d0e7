#pragma once

#include <vector>

#include "segstep/search.hpp"

namespace segstep {

// The segments of a frame's own paths that meet, in no order. Two that follow each other in a path may be left out.
std::vector<Crossing> path_meetings(const LogFrame& frame, const Progress* progress);

}  // namespace segstep
