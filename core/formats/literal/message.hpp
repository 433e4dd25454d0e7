// Error messages of geometry libraries, which name a place.
#pragma once

#include <optional>
#include <string_view>

#include "segstep/geometry.hpp"

namespace segstep {

// A text of more bytes than this is taken for a file, and not for a message or a few pasted numbers.
inline constexpr std::size_t longest_message = 4096;

struct NamedPlace {
    Point point;
    double rounding_error = 0;  // half a unit of the last printed digit, which is how far away the true place may be
};

// The place in "Self-intersection at or near point X Y" and the like. Only the start of the text is looked at.
std::optional<NamedPlace> place_in_message(std::string_view text);

// That, or a text that is one point and no more. Throws Error for any other.
NamedPlace named_place(std::string_view text);

// As in "Edge 3 crosses edge 7". Libraries count differently, and often after cleaning the ring.
bool names_only_edges(std::string_view text);
inline constexpr std::string_view edges_are_no_place =
    "this message names edges by number and no coordinates, and libraries number them differently; list the file's "
    "faults instead";

}  // namespace segstep
