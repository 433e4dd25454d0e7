// As many digits as it takes. With six, a failed test could read (1379-1379) = -0.003, and two ends could look like
// one.
#pragma once

#include <optional>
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

// How far apart two numbers are: "2.5", or "2.8e-14".
std::string distance_text(double a, double b, Precision precision);

// These give "3 ulps" or "0.35 ulps", or nothing where there are too many for that to be a telling unit.
std::optional<std::string> distance_in_ulps(double a, double b, Precision precision);
std::optional<std::string> gap_in_ulps(double gap, Point place, Precision precision);

// The sentence that must follow any count of ulps.
std::string what_an_ulp_is(Precision precision);

// "The gap is 0.35 ulps. An ulp is ...", or empty for a gap that is wide or is none.
std::string gap_details(double gap, Point place, Precision precision);

}  // namespace segstep
