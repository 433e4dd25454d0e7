#pragma once

#include "segstep/error.hpp"

namespace segstep {

// Throws Cancelled if asked to. For inner work, which leaves the fraction to its caller.
inline void stop_if_cancelled(const Progress* progress) {
    if (progress != nullptr && progress->cancelled()) throw Cancelled();
}

}  // namespace segstep
