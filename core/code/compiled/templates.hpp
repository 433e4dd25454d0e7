// A template has no types until it is used. So the file's templates are found in its text, and each is given a use.
#pragma once

#include "core/code/compiled/compiler.hpp"

namespace segstep {

// Gives a piece for each that may be a collision test or hold one: with doubles for its types, or else with points.
Compiler::Pieces uses_of_templates(std::string_view text);

}  // namespace segstep
