// Decides whether a function is a test of two segments or of other shapes.
#pragma once

#include "core/code/calls/call_search.hpp"

namespace segstep {

CallSearch best_calls(LoadedFile& file, const FileFunction& function, Occasion occasion, const CodeRequest& request);

// Of its numbers, and of the functions and classes that it calls, each after a space.
std::string names_in(const Spelling& spelling);

// Gives a word such as "box" if the name has one, for any shape but a segment.
std::string other_shape_in(std::string_view name);

// Says whether its name has a word such as "collides", or "contains" for one that may test other shapes than segments.
bool names_a_test(const FileFunction& function);
bool names_a_test_of_shapes(const FileFunction& function);

}  // namespace segstep
