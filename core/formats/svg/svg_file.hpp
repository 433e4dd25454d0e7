// An SVG file, or elements copied out of one.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool is_svg(std::string_view start);

// Every straight shape that is drawn, in the coordinates of the outermost viewBox. A curved one is refused by name.
void read_svg(Reading& reading);

}  // namespace segstep
