// What a search for a fix has found, in sentences.
#pragma once

#include "core/mend/mend.hpp"

namespace segstep {

// "With this change it passes 14,000 new pairs, but for zero lengths (edge)."
std::string what_a_fix_passes(const Fix& fix);

// Says that there is no small fix, and names a built-in method that does not have this fault.
std::string what_to_do_without_a_fix(const Mending& mending, const Failure& aim, Progress* progress);

}  // namespace segstep
