// The kinds of file that GDAL reads for us, and what each needs before GDAL can read it whole.
#pragma once

#include <array>
#include <vector>

#include "core/formats/geo/source_lines.hpp"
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

}  // namespace segstep
