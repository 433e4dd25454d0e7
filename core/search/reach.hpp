// How far a segment's hits can lie from it. All that skips steps rests on this.
#pragma once

#include "core/methods/methods.hpp"
#include "core/methods/slope.hpp"

namespace segstep {

// Whether the method hits only where the two segments' reaches meet. `parametric` does not: between segments on one
// line, t and u are quotients of rounding errors, and can fall in [0, 1] at any distance.
inline bool hits_within_reach(Method method) {
    return method != Method::parametric;
}

template <class T>
Point nudged_end(const Segment& segment, std::optional<double> distance) {
    T x = static_cast<T>(segment.end.x), y = static_cast<T>(segment.end.y);
    nudge_end(static_cast<T>(segment.start.x), static_cast<T>(segment.start.y), x, y, distance);
    return {x, y};
}

// The segment's box as the method sees it, and for the slope tests a little more. `orient` and `exact` test the boxes
// themselves. The slope tests ask that (xi, yi) be in both boxes, by (x1-xi)*(xi-x2) >= 0, which also holds outside
// when the product underflows to -0. That takes a factor below the square root of the least positive number.
inline Box reach_of(const Segment& segment, const Settings& settings) {
    const bool f32 = settings.precision == Precision::f32;
    const Segment given = rounded(segment, settings.precision);
    Box box = box_of(given);
    if (settings.method != Method::slope && settings.method != Method::nudge) return box;
    if (settings.method == Method::nudge && (box.min.x == box.max.x || box.min.y == box.max.y)) {
        box.add(f32 ? nudged_end<float>(given, settings.nudge) : nudged_end<double>(given, settings.nudge));
    }
    const double margin = f32 ? 0x1p-74 : 0x1p-536;
    return {{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
}

}  // namespace segstep
