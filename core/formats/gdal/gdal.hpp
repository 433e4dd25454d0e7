// Shapefile, GeoPackage, KML and DXF, through GDAL's programs.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

bool needs_gdal(std::string_view start);

// All the layers of the input's file. The document's source is one FeatureCollection of them.
void read_through_gdal(Reading& reading);

}  // namespace segstep
