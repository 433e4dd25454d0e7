// Recognises two shapes written out by name, such as `circle 0 0 5 and box 4 4 9 9`, or the same in JSON.
#pragma once

#include <optional>
#include <string_view>

#include "segstep/shape.hpp"

namespace segstep {

inline constexpr std::size_t longest_pair_of_shapes = 1 << 20;  // bytes, which hold two of the largest polygons

// Says whether the text sets out to be that, though it may be mistyped. WKT, and code such as `Point(1, 2)`, use some
// of the same words, and are not.
bool is_pair_of_shapes(std::string_view text);

// Throws Error unless it holds two shapes with no flaw.
ShapePair read_pair_of_shapes(std::string_view text);

}  // namespace segstep
