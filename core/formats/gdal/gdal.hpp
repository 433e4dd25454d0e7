// Shapefile, GeoPackage, KML and DXF, through GDAL's programs.
#pragma once

#include <array>
#include <vector>

#include "core/formats/input/reading.hpp"
#include "core/system/platform.hpp"

namespace segstep {

struct GdalKind {
    std::string_view name;
    bool (*recognise)(std::string_view start);
    std::array<std::string_view, 2> drivers;
    // What to tell GDAL to open: the file, those inside it, or a mended copy in `folder`.
    std::vector<std::string> (*datasets)(Input& input, const std::string& file, const WorkFolder& folder);
    std::string_view saved_as;  // the ending of the format that takes its edits, if there is one
    bool is_drawing = false;    // which has outlines where a map has polygons
};

const GdalKind* gdal_kind(std::string_view start);  // null if it is none of them

// All the layers of the input's file. The document's source is one FeatureCollection of them.
void read_through_gdal(Reading& reading);

// ".shp" or ".gpkg" if edits of that file can be saved in its own format, and otherwise empty.
std::string own_format_of(const std::filesystem::path& original);

// Writes `target`, which may be `original`: a copy of the file that the document was read from, in which only the
// geometry of the edited features differs. It is read back and compared before any file is replaced. Throws Error.
void save_in_own_format(const Document& document, const std::filesystem::path& original,
                        const std::filesystem::path& target, Progress* progress);

}  // namespace segstep
