// What a function does with plain and with special pairs. Each diagnosis of a single pair leans on this.
#pragma once

#include <optional>

#include "core/causes/patterns.hpp"

namespace segstep {

struct Profile {
    Profile(Examiner& examiner, std::uint64_t seed);

    Trials plain;
    std::optional<Pattern> plain_fault;  // which hides the finer ones
    Trials special;                      // in which no usual formula rounds
    bool rounds_like_floats = false;     // though it is given doubles
};

}  // namespace segstep
