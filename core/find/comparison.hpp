// What a change to a function has done to its verdicts.
#pragma once

#include <cstdint>

#include "segstep/trace.hpp"

namespace segstep {

struct Changes {
    std::uint64_t fixed = 0;
    std::uint64_t broken = 0;
    std::uint64_t still = 0;  // wrong before and after
};

// Of two traces of functions. Their steps may differ, since a hit changes a trail, so each function is asked about the
// pairs that the other got wrong.
Changes compare_functions(const Trace& before, const Trace& after, Progress* progress);

}  // namespace segstep
