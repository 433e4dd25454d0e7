// What can be said of a pair without asking anyone: its arrangement, its margins, and how far rounding can reach.
#pragma once

#include <cstdint>
#include <optional>

#include "core/methods/figure.hpp"
#include "core/model/pair_geometry.hpp"
#include "segstep/step.hpp"

namespace segstep {

inline constexpr double ulps_of_rounding = 64;  // more than a well-conditioned formula loses on its way to a verdict

double length_of(const Segment& segment);
Point point_along(const Segment& segment, double share);
bool has_whole_numbers(const Pair& pair, double largest = infinity);

// What is special about a pair, exactly. The first that applies.
enum class Arrangement : std::uint8_t { zero_length, collinear, parallel, touch, general };
Arrangement arrangement_of(const Pair& pair);
bool is_along(Axis axis, const Segment& segment);      // and no point
bool touches_with(const Pair& pair, std::size_t end);  // that end lies on the other segment

// Counts what is special about a pair: its arrangement, each segment that lies along an axis, and each end that
// touches.
std::size_t count_special_features(const Pair& pair);

struct Measures {
    explicit Measures(const Pair& pair);

    double longer = 0, shorter = 0;  // lengths
    double magnitude = 0;            // of the largest coordinate
    double cross = 0;                // of the two directions
    double sine = 0;                 // of the angle between them, from 0 to 1
    std::array<double, 4> sides{};   // of each end against the other's line, as a cross product
    double clearance = 0;            // the least distance from an end to the other segment

    // Where the lines meet, as shares of line 1 and line 2. These four mean nothing unless `cross` is other than 0.
    double t = 0, u = 0;
    std::size_t closest_end = 0;  // the one that most nearly lets the crossing in, or most keeps it out
    double margin = 0;            // the share by which the crossing is inside that end; negative outside
};

// Clear of every special case: neither the verdict nor any usual formula is near a limit, whatever the size.
bool is_plain(const Pair& pair);

// Every end is further from the other segment than both 1/1000 of the shorter segment and 64 ulps. Rounding is no
// excuse for a wrong verdict on such a pair.
bool is_clear(const Pair& pair, Precision precision);

// A segment is vertical or horizontal, or within some two degrees of that.
bool has_segment_near_axis(const Pair& pair);

// All four ends lie on one line, or would but for the rounding of their coordinates.
bool is_nearly_collinear(const Pair& pair, Precision precision);

// The distance from the nearest end to the other segment's whole line.
double distance_from_lines(const Pair& pair);

// How far the usual formulas' crossing can be from the true one. It is generous: beyond it, rounding is no excuse.
double reach_of_rounding(const Pair& pair, double unit_roundoff);
bool is_within_rounding(const Pair& pair, double reach);

// Whether a product of up to four of the pair's lengths can leave the range of its floating-point numbers.
bool nears_end_of_range(const Pair& pair, double roundoff);

double unit_roundoff(Precision precision);

// What is_clear() asks of the distance from an end to the other segment.
double least_clear_distance(const Measures& measures, Precision precision);

// A crossing that code has computed counts as the true one if it is within this distance of it.
double point_allowance(double size_of_pair, bool whole_numbers);

}  // namespace segstep
