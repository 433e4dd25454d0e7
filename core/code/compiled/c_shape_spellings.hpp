// The ways in which a C or C++ function might be given two shapes, worked out from its types.
#pragma once

#include "core/code/compiled/c_spellings.hpp"

namespace segstep {

struct CShapeSpelling {
    ShapeSpelling shapes;
    std::string reports;  // statements that describe the result and the outputs to the harness
};

// A list of vertices `a` is an array of numbers, and `a_count` says how many there are.
std::vector<CShapeSpelling> shape_spellings_of(const CFunction& function, bool is_c);

}  // namespace segstep
