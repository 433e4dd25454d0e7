#pragma once

#include <vector>

#include "segstep/log.hpp"

namespace segstep {

// The layers that some path is against, and that no path is in. Nothing is due against them, so a misspelt one would
// let a check pass.
std::vector<TextIndex> empty_layers(const Log& log);

}  // namespace segstep
