// The parts of a copied C++ test that are about shapes.
#pragma once

#include <string>

#include "segstep/step.hpp"

namespace segstep {

// The shortest decimal that a compiler turns back into the same bits.
std::string cpp_literal(double value, Precision precision);

struct ShapeTestText {
    std::string function;  // that the test calls. A file needs it once, however many tests do.
    std::string test;
};

// With a method, the function has that method's arithmetic. Otherwise it fails until it is filled in.
ShapeTestText doctest_of_shapes(const Step& step, bool with_method);

}  // namespace segstep
