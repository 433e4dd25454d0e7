// The side test: each segment's ends lie on opposite sides of the other's line.
#pragma once

#include <algorithm>

#include "core/methods/formula.hpp"

namespace segstep {

// The four tests, given the four sides. `exact` shares them.
template <class T, class Side>
std::array<bool, 4> side_tests(const Ends<T>& e, Side o1, Side o2, Side o3, Side o4) {
    const auto ranges_meet = [](T a1, T a2, T b1, T b2) {
        return std::min(a1, a2) <= std::max(b1, b2) && std::min(b1, b2) <= std::max(a1, a2);
    };
    const auto opposite_or_zero = [zero = Side{}](Side a, Side b) {
        return (a <= zero && b >= zero) || (a >= zero && b <= zero);  // false if either is NaN
    };
    return {ranges_meet(e.x1, e.x2, e.u1, e.u2), ranges_meet(e.y1, e.y2, e.v1, e.v2), opposite_or_zero(o1, o2),
            opposite_or_zero(o3, o4)};
}

template <class T>
Outcome<T> orient(const Ends<T>& ends) {
    const auto [x1, y1, x2, y2, u1, v1, u2, v2] = ends;
    const T rx = x2 - x1, ry = y2 - y1;
    const T sx = u2 - u1, sy = v2 - v1;

    const T o1 = cross(rx, ry, u1 - x1, v1 - y1);
    const T o2 = cross(rx, ry, u2 - x1, v2 - y1);
    const T o3 = cross(sx, sy, x1 - u1, y1 - v1);
    const T o4 = cross(sx, sy, x2 - u1, y2 - v1);
    return {{o1, o2, o3, o4}, std::nullopt, side_tests(ends, o1, o2, o3, o4)};
}

}  // namespace segstep
