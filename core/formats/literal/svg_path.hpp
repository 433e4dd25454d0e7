// SVG path data, bare or in quotes within any text.
#pragma once

#include <string_view>

#include "core/formats/input/reading.hpp"

namespace segstep {

bool holds_svg_path(std::string_view start);

// Straight commands only. A curve or a transform is refused by name.
void read_svg_paths(Reading& reading);

}  // namespace segstep
