// Which side of a line a point is on, exactly: the sign of (end - start) x (p - start).
#pragma once

#include <cmath>
#include <limits>

#include "segstep/geometry.hpp"

namespace segstep {

int side_without_filter(const Segment& line, Point p);

// -1, 0 or 1, for all finite coordinates.
inline int side(const Segment& line, Point p) {
    const double left = (line.end.x - line.start.x) * (p.y - line.start.y);
    const double right = (line.end.y - line.start.y) * (p.x - line.start.x);
    // Each product carries three roundings, so four units of 2^-53 bound its error, and the smallest normal number
    // covers underflow. Overflow makes the bound inf or NaN, and both comparisons false.
    const double error = 0x1p-51 * (std::abs(left) + std::abs(right)) + std::numeric_limits<double>::min();
    if (left - right > error) return 1;
    if (right - left > error) return -1;
    return side_without_filter(line, p);
}

// The cross product itself, correctly rounded, except that one too small for a double keeps its sign.
double side_value(const Segment& line, Point p);

}  // namespace segstep
