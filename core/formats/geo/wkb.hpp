// Well-known binary in hexadecimal, as PostGIS and MySQL print it. It is read by turning it into WKT where it stands.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool holds_wkb(std::string_view text);

// All of the input, with WKT for each geometry. Throws Error for one that is cut off or holds arcs.
std::string with_wkt_for_wkb(const Input& input);

}  // namespace segstep
