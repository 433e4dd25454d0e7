// Writes edits back into the GeoJSON or WKT that a scene was read from.
#pragma once

#include <string>

#include "segstep/document.hpp"

namespace segstep {

// The document's source with only the edits changed. Paths are matched by their places and points by their positions:
// a point with position 0 was inserted, and a position that is gone was deleted. Paths that the scene lacks, but
// did not delete, stay as they are. Throws Error if the document has no source.
std::string edited_source(const Document& document);

// The same in the encoding that the file had.
std::string edited_file(const Document& document);

}  // namespace segstep
