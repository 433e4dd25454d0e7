// Copies of a pair that differ from it only in their direction or their place. A clear pair's relation survives the
// rounding of their coordinates.
#pragma once

#include <vector>

#include "core/judge/trial.hpp"

namespace segstep {

// Turns the pair about its shorter segment by several angles, and gives the copies in which no segment is near an axis.
std::vector<Pair> turned_copies(const Pair& pair);

// Says whether the pair lies many times further from the origin than its shorter segment is long.
bool is_far_from_origin(const Pair& pair);

// Gives the pair with each end of its shorter segment at the origin, and with the corner of its box there.
std::vector<Pair> copies_at_origin(const Pair& pair);

// Says whether there are copies, and the built-in method of a wrong step is right on them all.
bool method_is_right_on(std::span<const Pair> copies, const Step& wrong);

}  // namespace segstep
