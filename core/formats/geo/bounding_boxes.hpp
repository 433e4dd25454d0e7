// GeoJSON's `bbox` members, kept true after an edit.
#pragma once

#include <span>
#include <string>

namespace segstep {

// Works out again the box of each object that holds one of the `edits`, which are offsets in ascending order.
std::string with_fresh_boxes(std::string geojson, std::span<const std::size_t> edits);

}  // namespace segstep
