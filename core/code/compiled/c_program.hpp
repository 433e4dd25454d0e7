// The text that goes after the user's C or C++ file: to try calls, to make the chosen one, and to test it.
#pragma once

#include "core/code/compiled/c_shape_spellings.hpp"
#include "core/code/compiled/compiler.hpp"

namespace segstep {

std::string trial_piece(const CSpelling& call, bool is_c);

// It is sent the numbers of its slots with its first list of vertices after them, and then its second list.
std::string trial_piece(const CShapeSpelling& call, bool is_c);

// The order picks one of the pieces, which are all for two segments or all for other shapes.
std::string trial_entry_point(const Compiler::Pieces& pieces, bool are_for_segments, bool is_c);
std::string entry_point(const Call& call, bool is_c);
TestFile c_test_file(const Call& call, const Compiler& compiler, const std::string& path);

// A function `segstep_probe`, whose one local has the type of the expression.
std::string type_probe(const std::string& expression, bool is_for_segments, bool is_c);

}  // namespace segstep
