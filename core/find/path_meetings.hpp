#pragma once

#include <vector>

#include "segstep/search.hpp"

namespace segstep {

// The segments of a frame's own paths that meet and are no neighbours, in no order.
std::vector<Crossing> path_meetings(const LogFrame& frame, const Progress* progress);

}  // namespace segstep
