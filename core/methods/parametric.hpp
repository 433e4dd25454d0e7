// The cross-product test: t and u say how far along each segment the lines meet.
#pragma once

#include "core/methods/formula.hpp"

namespace segstep {

template <class T>
Outcome<T> parametric(const Ends<T>& ends) {
    const auto [x1, y1, x2, y2, u1, v1, u2, v2] = ends;
    const T rx = x2 - x1, ry = y2 - y1;
    const T sx = u2 - u1, sy = v2 - v1;
    const T qx = u1 - x1, qy = v1 - y1;

    const T d = cross(rx, ry, sx, sy);
    const T t = cross(qx, qy, sx, sy) / d;
    const T u = cross(qx, qy, rx, ry) / d;

    const T zero{}, one = static_cast<T>(1.0);
    return {{d, t, u}, {{x1 + t * rx, y1 + t * ry}}, {t >= zero, t <= one, u >= zero, u <= one}};
}

}  // namespace segstep
