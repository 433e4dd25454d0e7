// Where a segment stands in its file, in words.
#pragma once

#include <string>
#include <utility>

#include "segstep/scene.hpp"

namespace segstep {

std::string place_text(const Place& place);  // "feature 2, ring 8, vertex 3", or "line 7"

// The numbers of a place, by name.
inline constexpr std::pair<const char*, std::uint32_t Place::*> place_parts[] = {
    {"line", &Place::line}, {"feature", &Place::feature}, {"ring", &Place::ring}, {"vertex", &Place::vertex}};

// For a map, these add the feature's name and the polygon's part: "Alaska, part 8, ring 1, vertex 3".
std::string place_text(const Scene& scene, SegmentIndex segment);
std::string place_text(const PathOrigin& origin, Place place);
std::string ring_text(const Scene& scene, PathIndex path);  // the same, less the vertex

}  // namespace segstep
