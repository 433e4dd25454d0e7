// An SVG file, or elements or path data copied out of one.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool is_svg(std::string_view start);
bool holds_svg(std::string_view start);  // within a web page, or source code

// Every straight shape that is drawn, in the coordinates of the outermost viewBox. A curved one is refused by name.
void read_svg(Reading& reading);
void read_svg_within_text(Reading& reading);

bool holds_svg_path(std::string_view start);  // path data, bare or in quotes within any text

// Straight commands only. A curve, data that is put together from pieces, and markup that moves or adds shapes are
// refused by name.
void read_svg_paths(Reading& reading);

}  // namespace segstep
