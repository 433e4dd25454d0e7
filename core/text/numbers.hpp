// Numbers to and from text, the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "segstep/geometry.hpp"
#include "segstep/settings.hpp"

namespace segstep {

// The whole of `text`, correctly rounded. Spaces around it and a leading + are fine. inf and nan are numbers here;
// a value beyond the range of double is not.
std::optional<double> parse_number(std::string_view text);

// The shortest text that reads back to the same bits in that precision; or inf, -inf or nan.
std::string exact_text(double value, Precision precision = Precision::f64);
std::string exact_text(Point point, Precision precision);  // (x, y)

// Six significant digits, for people; more where a whole part needs them.
std::string short_text(double value);
std::string short_text(Point point);  // (x, y)

// For sentences. A finite value is its short_text, and any other is "infinite" or "not a number (nan)".
std::string value_in_words(double value);
std::string_view plain_name(Precision precision);  // "float" or "double"

std::string grouped(std::uint64_t count);                         // 1,234,567
std::string counted(std::uint64_t count, std::string_view noun);  // 1 loop, 2 loops

}  // namespace segstep
