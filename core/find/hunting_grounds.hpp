// The pairs that a hunt tries, by family.
#pragma once

#include "core/causes/function.hpp"
#include "core/find/hunt.hpp"

namespace segstep {

std::vector<std::vector<Pair>> hunting_grounds(const Settings& settings, const HuntOptions& options);

}  // namespace segstep
