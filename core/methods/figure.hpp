// What a line of a method means, in words and as a picture.
#pragma once

#include <cstdint>
#include <string_view>

#include "segstep/geometry.hpp"

namespace segstep {

enum class Which : std::uint8_t { line1, line2 };
enum class Axis : std::uint8_t { x, y };

inline const Segment& segment_of(const Pair& pair, Which which) {
    return which == Which::line1 ? pair.line1 : pair.line2;
}
inline Which other_than(Which which) {
    return which == Which::line1 ? Which::line2 : Which::line1;
}
inline std::string_view letters_of(Which which) {
    return which == Which::line1 ? "AB" : "CD";
}
inline char letter_of(Which which, bool at_end) {
    return letters_of(which)[at_end ? 1 : 0];
}
inline char letter_of(Axis axis) {
    return axis == Axis::x ? 'x' : 'y';
}
inline double along(Axis axis, Point p) {
    return axis == Axis::x ? p.x : p.y;
}

// The canvas draws it, and the sentences say by how much a test failed, from this alone.
struct Figure {
    enum class Kind : std::uint8_t {
        none,
        nudge,          // the end of `line`, before and after it moves along `axis`
        slope,          // the rise and run of `line`
        intercept,      // where `line` meets x = 0
        crossing,       // the lines meeting, dropped onto `axis`
        parallelogram,  // that the two directions span
        moment,         // the triangle of `line` and the origin
        ruler,          // from 0 to 1 along `line`
        side,           // the triangle of `line` and one end of the other
        in_range,       // a test: the crossing is within the range of `line` on `axis`
        on_ruler,       // a test: it is not beyond one end of `line`
        ranges_meet,    // a test: the two segments' ranges on `axis` meet
        straddle,       // a test: the other segment has an end on each side of `line`
        diagram,        // of a method for shapes, whose line carries all that is drawn
        cut,            // of a trail: what a hit leaves outside the loop
        polygon         // and the loop
    };

    Kind kind = Kind::none;
    Which line = Which::line1;
    Axis axis = Axis::x;
    bool at_end = false;  // of a side or on_ruler: the end is meant, not the start
    bool operator==(const Figure&) const = default;
};

struct Note {
    Figure figure;
    std::string_view meaning;
    std::string_view if_infinite;   // why this line divides by zero, if it does: "AB is vertical"
    std::string_view if_undefined;  // and why it divides zero by zero, if that is something else
};

}  // namespace segstep
