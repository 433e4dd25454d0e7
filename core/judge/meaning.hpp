// What a variable of the user's stands for, and what it should hold for one pair.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/methods/figure.hpp"

namespace segstep {

// How a quantity is drawn. Its points are numbered: 0 to 3 are A to D, and 4 is where the two lines meet.
// For other shapes they are those of the meaning's sketch.
struct QuantityFigure {
    enum class Kind : std::uint8_t {
        none,
        point,          // `from` itself
        coordinate,     // a value on `axis`
        leg,            // the change along `axis`, between the two points
        arrow,          // between the two points
        length,         // of the segment between them
        slope,          // of that segment
        intercept,      // of its line
        ruler,          // from 0 at one point to 1 at the other
        parallelogram,  // that the two directions span
        moment,         // the triangle of the two points and the origin
        side,           // the triangle of the two points and `third`
        straddle        // the other segment's ends, beside the line through the two points
    };
    static constexpr std::size_t crossing = 4;

    Kind kind = Kind::none;
    std::size_t from = 0, to = 0, third = 0;
    Axis axis = Axis::x;
};

struct Meaning {
    std::string quantity;  // "t", or "-d" if it is negated
    std::string words;     // "how far along AB the two lines meet"
    QuantityFigure figure;
    bool is_negated = false;

    // A number is the x of each.
    Point held;
    Point exact;            // NaN where the quantity has no value, as a vertical slope has none
    std::string should_be;  // empty unless the two differ in a way that can matter
    bool is_wrong = false;  // by more than rounding, or not finite
    bool is_cut = false;    // on every pair, to a whole number

    std::vector<Point> sketch;  // the points of its figure, unless the pair is two segments
};

}  // namespace segstep
