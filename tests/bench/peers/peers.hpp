// The libraries that segstep's users would call instead, given the same jobs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep::bench {

using Paths = std::vector<std::span<const Point>>;
using SegmentPairs = std::vector<std::pair<SegmentIndex, SegmentIndex>>;

// Each of these copies its input into the library's own types, which is not timed, and returns the work to be timed.

// The pairs that `crossings` lists, in no order and without their relations or points.
std::function<SegmentPairs()> geos_crossings(const Paths& paths);
std::function<SegmentPairs(std::ptrdiff_t cutoff)> cgal_crossings(const Paths& paths);

// Counts the points where one open path crosses itself, by a sweep with exact constructions.
std::function<std::size_t()> cgal_sweep(std::span<const Point> path);

// Tests every pair of one open path but neighbours, and counts those that meet.
std::function<std::uint64_t()> cgal_every_pair(std::span<const Point> path);

// Counts the pairs of polygons that intersect. The first two polygons are a pair, and so on.
std::function<std::size_t()> geos_intersecting(const Paths& polygons);

// Counts the same pairs of which an expression over x1..v2 and the slope test's m1 and m2 is true.
std::uint64_t muparser_matches(std::span<const Point> path, const std::string& expression);

}  // namespace segstep::bench
