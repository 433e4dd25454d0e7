// std::from_chars for floating-point numbers, which the browser's standard library lacks.
#pragma once

#include <charconv>

namespace segstep {

#ifdef __cpp_lib_to_chars
using std::from_chars;
#else
std::from_chars_result from_chars(const char* first, const char* last, float& value);
std::from_chars_result from_chars(const char* first, const char* last, double& value,
                                  std::chars_format format = std::chars_format::general);
#endif

}  // namespace segstep
