// How to call a C or C++ function on x1 to v2 and read its result, as source text, worked out from its types.
#pragma once

#include "core/code/languages/debug_info.hpp"
#include "core/code/loaded_file.hpp"

namespace segstep {

std::optional<Call> call_of(const CFunction& function, bool is_c);  // nothing if it does not fit

// Fills in is_hit and point. Returns false if the type is neither a truth value, nor a point, nor both.
bool read_result(const CType& type, Call& call);

}  // namespace segstep
