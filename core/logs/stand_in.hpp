// What LogFrame::segments holds for a shape that is no segment.
#pragma once

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "segstep/shape.hpp"

namespace segstep {

// It is finite just if the shape has no flaw. So a polygon is checked once, however many rows compare it.
inline Segment stand_in_for(const Shape& shape) {
    if (flaw_in(shape)) return {{NAN, NAN}, {NAN, NAN}};
    const auto [least, greatest] = bounds_of(shape);
    return {{std::max(least.x, -DBL_MAX), std::max(least.y, -DBL_MAX)},
            {std::min(greatest.x, DBL_MAX), std::min(greatest.y, DBL_MAX)}};
}

}  // namespace segstep
