// The files of core/code/harness, which the build compiles in.
#pragma once

#include <string_view>

namespace segstep {

std::string_view harness_text(std::string_view name);

}  // namespace segstep
