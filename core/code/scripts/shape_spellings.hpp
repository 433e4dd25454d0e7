// The ways in which a script's function might be given two shapes.
#pragma once

#include "core/code/scripts/shape_arguments.hpp"

namespace segstep {

// The report has a line for each part of an argument that the function was seen to read. A method's object is argument
// 0.
std::vector<ShapeSpelling> shape_spellings_of(const ScriptFunction& function, std::string_view report,
                                              const ScriptScope& scope);

// Gives what is written before the brackets of a call in which a method's object is the first argument.
std::string unbound(const ScriptFunction& function, const Dialect& dialect);

}  // namespace segstep
