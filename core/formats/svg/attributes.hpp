// The small grammars inside SVG's attributes: numbers, lengths and transforms. Their Errors say only the cause.
#pragma once

#include <string_view>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep {

// Removes spaces and commas from the front, and says whether anything is left.
bool skip_separators(std::string_view& text);

// Numbers need nothing between them where a sign or a second point shows the break, as in "1-1" and ".5.1".
double take_svg_number(std::string_view& text);
std::vector<double> svg_numbers(std::string_view text);

// In user units, which are CSS pixels. A percentage is of `whole`, and is refused if that is NaN.
double svg_length(std::string_view text, double whole);

// As SVG's matrix(a b c d e f).
struct Affine {
    double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

    Point operator()(Point p) const {
        return *this == Affine{} ? p : Point{a * p.x + c * p.y + e, b * p.x + d * p.y + f};
    }
    Affine operator*(const Affine& inner) const;
    bool operator==(const Affine&) const = default;
};

// A list such as "translate(5, 0) rotate(90)", as the attribute or the CSS property has it.
Affine svg_transform(std::string_view text);

// What shows a viewBox in a viewport of that size, by the rule of preserveAspectRatio.
Affine view_box_transform(const Box& view_box, Point size, std::string_view aspect_rule);

}  // namespace segstep
