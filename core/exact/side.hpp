// Which side of a line a point is on, exactly: the sign of (end - start) x (p - start).
#pragma once

#include <cmath>
#include <limits>

#include "segstep/geometry.hpp"

namespace segstep {

int side_without_filter(const Segment& line, Point p);

// Each product carries three roundings, so four units of 2^-53 bound its error, and the smallest normal number
// covers underflow. Overflow makes the bound inf or NaN, and both comparisons false.
inline constexpr double side_relative_error = 0x1p-51;
inline constexpr double side_absolute_error = std::numeric_limits<double>::min();

// -1, 0 or 1, for all finite coordinates.
inline int side(const Segment& line, Point p) {
    const double left = (line.end.x - line.start.x) * (p.y - line.start.y);
    const double right = (line.end.y - line.start.y) * (p.x - line.start.x);
    const double error = side_relative_error * (std::abs(left) + std::abs(right)) + side_absolute_error;
    if (left - right > error) return 1;
    if (right - left > error) return -1;
    return side_without_filter(line, p);
}

inline bool lies_on(const Segment& segment, Point p) {
    return p == segment.start || p == segment.end || (box_of(segment).contains(p) && side(segment, p) == 0);
}

// Orders points by x and then y. Along any one line, that is from one end to the other.
inline bool comes_before(Point a, Point b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

// The cross product itself, correctly rounded, except that one too small for a double keeps its sign.
double side_value(const Segment& line, Point p);

// The cross product of line 1's direction with line 2's, rounded likewise. It is 0 only for parallel lines, or a point.
double cross_of_directions(const Pair& pair);

}  // namespace segstep
