// Shapefile, GeoPackage, KML and DXF, through GDAL's programs.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool needs_gdal(std::string_view start);

// All the layers of the input's file, as one FeatureCollection.
std::string geojson_from_gdal(Reading& reading);

}  // namespace segstep
