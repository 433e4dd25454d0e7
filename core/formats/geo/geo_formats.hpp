// Recognises and reads GeoJSON, WKT, WKB and GPX.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool is_geojson(std::string_view text);

// Where the first geometry starts, alone or in a table's cell.
enum class WktSearch : std::uint8_t { any, not_points };
std::optional<std::size_t> find_wkt(std::string_view text, WktSearch search);
bool is_surely_wkt(std::string_view geometry);  // and not a call such as Polygon([(0, 0), ...])

bool holds_wkb(std::string_view text);

// These three keep the text in the document. GeoJSON must have been read to its end.
void read_geojson(Reading& reading);
void read_wkt(Reading& reading);
void read_wkb(Reading& reading);  // throws Error for a geometry that is cut off or holds arcs

void read_gpx(Reading& reading);

}  // namespace segstep
