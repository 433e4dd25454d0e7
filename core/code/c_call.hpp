// How to call a C or C++ function on x1 to v2 and read its result, as source text, worked out from its types.
#pragma once

#include "core/code/debug_info.hpp"

namespace segstep {

struct CCall {
    std::vector<std::string> declarations;  // of its arguments
    std::string expression;
    std::string shown;                 // the same with the arguments written in, for people
    std::string is_hit;                // over `result`
    std::array<std::string, 2> point;  // empty if it gives none
    NumberType numbers;
};

std::optional<CCall> call_of(const CFunction& function, bool is_c);  // nothing if it does not fit

// Fills in is_hit and point. Returns false if the type is neither a truth value, nor a point, nor both.
bool read_result(const CType& type, CCall& call);

}  // namespace segstep
