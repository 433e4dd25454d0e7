// What the name of a number hints at, when that number is a part of a shape.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "segstep/shape.hpp"

namespace segstep {

enum class Sense : std::uint8_t {
    unknown,
    position,  // a coordinate, and no more is said
    least,
    greatest,
    top,  // which is the least y on a screen, and the greatest in mathematics
    bottom,
    middle,
    size,
    half_size,
    radius,
    diameter,
    move,
    neutral  // such as an angle or a margin, which does nothing if it is 0
};

struct SlotHint {
    Sense sense = Sense::unknown;
    std::optional<std::size_t> axis;  // 0 for x, and 1 for y
    std::optional<std::size_t> edge;  // if it is a coordinate of the first, second... edge of an outline
    bool is_one_letter = false;       // `r` may be a radius, or the right side
};

// The label is such as "box.min.x". The name of a parameter that holds many numbers says whose they are, as in
// "left_paddle.y", and not what they are.
SlotHint hint_in(std::string_view label, bool parameter_name_counts);

bool names_one_number(std::string_view name);  // and so no point
bool names_a_list(std::string_view name);      // of vertices
bool names_a_count(std::string_view name);
bool names_no_geometry(std::string_view name);  // a tolerance, a switch or a place for the result

// Any other number must be a part of a shape. A test of two boxes would otherwise pass for one of a box and a point.
bool may_be_given_zero(std::string_view name);

bool names_kind(std::string_view name, ShapeKind kind);

// Gives a word such as "ellipse" if the name has one, for a shape that segstep does not know.
std::string unknown_shape_in(std::string_view name);

}  // namespace segstep
