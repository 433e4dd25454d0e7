// The slope-intercept test, and the same with its customary guard against vertical and horizontal lines.
#pragma once

#include <optional>

#include "core/methods/formula.hpp"

namespace segstep {

template <class T>
Outcome<T> slope(const Ends<T>& ends) {
    const auto [x1, y1, x2, y2, u1, v1, u2, v2] = ends;
    const T m1 = (y2 - y1) / (x2 - x1);
    const T b1 = y1 - m1 * x1;
    const T m2 = (v2 - v1) / (u2 - u1);
    const T b2 = v1 - m2 * u1;

    const T xi = -(b1 - b2) / (m1 - m2);
    const T yi = b1 + m1 * xi;

    const T p1 = (x1 - xi) * (xi - x2);
    const T p2 = (y1 - yi) * (yi - y2);
    const T p3 = (u1 - xi) * (xi - u2);
    const T p4 = (v1 - yi) * (yi - v2);
    const T zero{};
    return {{m1, b1, m2, b2, p1, p2, p3, p4}, {{xi, yi}}, {p1 >= zero, p2 >= zero, p3 >= zero, p4 >= zero}};
}

// Moves a vertical segment's end to the right, and a horizontal one's to greater y. A point stays as it is.
template <class T>
void nudge_end(T x1, T y1, T& x2, T& y2, std::optional<double> distance) {
    const auto shift = [&](T from, T to) {
        return distance ? static_cast<T>(*distance) : (from < to ? to - from : from - to) / static_cast<T>(1024.0);
    };
    if (x1 == x2 && y1 != y2) {
        x2 = x2 + shift(y1, y2);
    } else if (y1 == y2 && x1 != x2) {
        y2 = y2 + shift(x1, x2);
    }
}

template <class T>
Outcome<T> nudge(Ends<T> ends, std::optional<double> distance) {
    nudge_end(ends.x1, ends.y1, ends.x2, ends.y2, distance);
    nudge_end(ends.u1, ends.v1, ends.u2, ends.v2, distance);
    Outcome<T> outcome = slope(ends);
    outcome.moved = ends;
    return outcome;
}

}  // namespace segstep
