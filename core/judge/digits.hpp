// As many digits as it takes. With six, a failed test could read (1379-1379) = -0.003, and two ends could look like
// one.
#pragma once

#include <span>
#include <string>

#include "core/methods/figure.hpp"
#include "segstep/step.hpp"

namespace segstep {

// Six digits, or as many more as tell `value` from each of its others.
std::string distinct_text(double value, std::span<const double> others, Precision precision);

// A coordinate or a point, told from the step's ends and its (xi, yi).
std::string distinct_text(double value, Axis axis, const Step& step);
std::string distinct_text(Point point, const Step& step);

// "3 ulps" where that is the telling unit, and otherwise the plain distance.
std::string distance_text(double a, double b, Precision precision);

// A length at a place: "2.5", or "7.85e-17 (0.35 ulps)" where it is that small.
std::string gap_text(double gap, Point place, Precision precision);

}  // namespace segstep
