// Shapes as people and files write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/value.hpp"
#include "segstep/settings.hpp"
#include "segstep/shape.hpp"

namespace segstep {

std::string shape_text(const Shape& shape, Precision precision = Precision::f64);    // circle 0 0 5
std::string shape_json(const Shape& shape, Precision precision = Precision::f64);    // {"circle":[0,0,5]}
std::string pair_text(const ShapePair& pair, Precision precision = Precision::f64);  // circle 0 0 5 and box 4 4 9 9
Value shape_value(const Shape& shape);  // a cell that is its JSON in json, and its text elsewhere

std::string_view noun_of(ShapeKind kind);  // its name, or "convex polygon"
std::string kinds_text(ShapeKinds kinds);  // "a circle and a box", or "two boxes"

// Gives "the circle", or "the first circle" if there are two.
std::string called(ShapeKinds kinds, std::size_t which);
std::string both_called(ShapeKinds kinds);  // "the circle and the box", or "the boxes"

// In any letter case. It also knows `rect`, `rectangle` and `aabb`, to say that a box is written otherwise. Throws
// Error.
ShapeKind kind_named(std::string_view word);

// Reads each kind's name with the numbers that follow it. Commas and brackets count as spaces. Throws Error, but does
// not look for flaws.
std::vector<Shape> shapes_in_text(std::string_view text);

}  // namespace segstep
