// How far apart things are, for explanations.
#pragma once

#include <cstdint>
#include <optional>

#include "segstep/geometry.hpp"
#include "segstep/settings.hpp"

namespace segstep {

// How many steps lead from one representable number to the other. Neither may be NaN.
std::uint64_t ulps_between(double a, double b, Precision precision);

// The gap between representable numbers at `value`.
double ulp_at(double value, Precision precision);

// The end that is nearest the other segment. For segments that are apart, that is where they come closest.
struct Clearance {
    std::size_t end = 0;  // among Pair::ends()
    double distance = 0;  // found exactly and then rounded, so a gap far below one ulp of the coordinates still shows
};
Clearance clearance_of(const Pair& pair);

// Where the two lines meet, as shares of each segment, correctly rounded. Nothing if they are parallel.
struct LineShares {
    double t = 0, u = 0;
};
std::optional<LineShares> shares_of(const Pair& pair);

double degrees_between(const Pair& pair);  // from 0 to 90, out of the exact cross and dot products

// Whether `first` meets `along` strictly nearer its start than `second` does. Both must meet it.
bool meets_sooner(const Segment& along, const Segment& first, const Segment& second);

// What two segments that overlap share, in the direction of line 2.
Segment overlap_of(const Pair& pair);

// How far `p` is from the line through a segment that is no point, with the sign of side(). Nothing cancels, so
// the line can be drawn in its true place at any magnification.
long double distance_from_line(const Segment& line, Point p);

}  // namespace segstep
