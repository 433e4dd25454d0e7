// SVG path data, bare or in quotes within any text.
#pragma once

#include <string_view>

#include "core/formats/input/reading.hpp"

namespace segstep {

bool holds_svg_path(std::string_view start);

// Straight commands only. A curve, data that is put together from pieces, and markup that moves or adds shapes are
// refused by name.
void read_svg_paths(Reading& reading);

}  // namespace segstep
