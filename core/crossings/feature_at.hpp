// Finds the polygon of a map that lies under a point.
#pragma once

#include <optional>

#include "segstep/scene.hpp"

namespace segstep {

// The shell of the polygon whose inside holds the point, which is decided exactly. Its border and its holes are not
// inside. If several polygons hold the point, it gives the one whose shell is smallest.
std::optional<PathIndex> polygon_at(const Scene& scene, Point point);

}  // namespace segstep
