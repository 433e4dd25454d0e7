// Runs a method chosen at run time.
#pragma once

#include "segstep/step.hpp"

namespace segstep {

inline double rounded(double value, Precision precision) {
    if (precision == Precision::f64) return value;
    // Without volatile, g++ 12 vectorises two such roundings into a plain copy.
    const volatile auto narrow = static_cast<float>(value);
    return narrow;
}
inline Point rounded(Point p, Precision precision) {
    return {rounded(p.x, precision), rounded(p.y, precision)};
}
inline Segment rounded(const Segment& s, Precision precision) {
    return {rounded(s.start, precision), rounded(s.end, precision)};
}
inline Pair rounded(const Pair& pair, Precision precision) {
    return {rounded(pair.line1, precision), rounded(pair.line2, precision)};
}

// These throw Error unless each coordinate is finite once rounded. The functions below assume that it is.
void require_finite(Point point, Precision precision);
void require_finite(const Pair& pair, Precision precision);

Evaluation evaluate(const Pair& pair, const Settings& settings);

// evaluate().hit, without the cost of the exact point and values.
bool says_hit(const Pair& pair, const Settings& settings);

// Whether some operation of the method overflowed or underflowed on this pair.
bool leaves_range(const Pair& pair, const Settings& settings);

}  // namespace segstep
