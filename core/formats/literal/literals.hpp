// Coordinates as they stand in source code or a program's output.
#pragma once

#include <string_view>

#include "core/formats/input/reading.hpp"

namespace segstep {

// Whether points in brackets or with labels make up most of the numbers at the start of a text.
bool holds_literals(std::string_view start);

// Whether a whole text is numbers that no table of points would hold: eight on one or two lines, `x,y x,y x,y`, or
// what `shape` can only mean.
bool holds_bare_coordinates(std::string_view text, std::optional<PathShape> shape);

void read_literals(Reading& reading);

}  // namespace segstep
