// Geometry in rational numbers, where nothing is rounded. Only this folder's .cpp files include this.
#pragma once

#include <gmpxx.h>

#include "segstep/geometry.hpp"

namespace segstep {

using Rational = mpq_class;

struct RationalPoint {
    Rational x;
    Rational y;
};

struct RationalSegment {
    RationalPoint start;
    RationalPoint end;
};

// The coordinates must be finite: GMP raises SIGFPE otherwise.
inline RationalPoint rational(Point p) {
    return {p.x, p.y};
}
inline RationalSegment rational(const Segment& s) {
    return {rational(s.start), rational(s.end)};
}

Rational rational_side(const RationalSegment& line, const RationalPoint& p);

RationalPoint point_along(const RationalSegment& s, const Rational& share);  // 0 is the start, and 1 the end
RationalPoint rational_crossing(const Pair& pair);                           // of lines that are not parallel

// Correctly rounded, ties to even, subnormals included.
double nearest_double(const Rational& value);
inline Point nearest_point(const RationalPoint& p) {
    return {nearest_double(p.x), nearest_double(p.y)};
}

}  // namespace segstep
