// How far a point is from an edge, and how far apart two shapes are.
#pragma once

#include <optional>

#include "segstep/settings.hpp"
#include "segstep/shape.hpp"

namespace segstep {

struct Edge {
    Segment line;  // its two points differ unless it is a segment
    Extent extent = Extent::segment;
};

// Gives the sign of the distance less the sum of two radii, exactly. The sum must not be negative.
int compare_distance(Point point, const Edge& edge, double radius, double other_radius);

// Where two shapes come closest, from the outline of the first to that of the second. The distance is found exactly and
// then rounded, so a gap far below one ulp of the coordinates still shows.
struct ShapeGap {
    Segment between;
    Segment between_cores;  // the same, as if there were no radii
    double distance = 0;
};
ShapeGap gap_of(const ShapePair& apart);

// A point that two shapes share, near enough for drawing and for a sentence. Nothing if they are apart.
std::optional<Point> shared_point_of(const ShapePair& pair);

}  // namespace segstep
