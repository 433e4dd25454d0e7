// Where a segment stands in its file, in words.
#pragma once

#include <string>

#include "segstep/scene.hpp"

namespace segstep {

std::string place_text(const Place& place);  // "feature 2, ring 8, vertex 3", or "line 7"

// Of a map, with the feature's name and the polygon's part: "Alaska, part 8, ring 1, vertex 3".
std::string place_text(const Scene& scene, SegmentIndex segment);
std::string place_text(const PathOrigin& origin, Place place);
std::string ring_text(const Scene& scene, PathIndex path);  // the same, less the vertex

}  // namespace segstep
