// Source that comes with no file's name.
#pragma once

#include <string_view>

namespace segstep {

// Tells code from coordinates, which may be written as code too.
bool defines_a_function(std::string_view text);

// For a text that is neither JavaScript nor TypeScript: "Python", "C or C++" or "C# or Java", if it has a line that
// only such a language would have. Otherwise it is empty.
std::string_view other_language_of(std::string_view text);

}  // namespace segstep
