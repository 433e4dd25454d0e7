// Writes edits back into a shapefile or a GeoPackage.
#pragma once

#include <filesystem>

#include "segstep/document.hpp"

namespace segstep {

// ".shp" or ".gpkg" if edits of that file can be saved in its own format, and otherwise empty.
std::string own_format_of(const std::filesystem::path& original);

// Writes `target`, which may be `original`: a copy of the file that the document was read from, in which only the
// geometry of the edited features differs. It is read back and compared before any file is replaced. Throws Error.
void save_in_own_format(const Document& document, const std::filesystem::path& original,
                        const std::filesystem::path& target, Progress* progress);

}  // namespace segstep
