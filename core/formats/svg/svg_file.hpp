// An SVG file, or elements copied out of one.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool is_svg(std::string_view start);
bool holds_svg(std::string_view start);  // within a web page, or source code

// Every straight shape that is drawn, in the coordinates of the outermost viewBox. A curved one is refused by name.
void read_svg(Reading& reading);
void read_svg_within_text(Reading& reading);

}  // namespace segstep
