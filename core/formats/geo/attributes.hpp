// What a file says about a feature, apart from its shape.
#pragma once

#include <string>
#include <vector>

#include "segstep/document.hpp"

namespace segstep {

struct Attribute {
    std::string name, value;
    bool operator==(const Attribute&) const = default;
};

// The attributes of the feature that a path of the document's scene belongs to, in the file's order. They are GeoJSON's
// id and properties, the other columns of a table with WKT, or else the path's cells. Numbers are as they are written,
// null is empty, and an array or object is compact JSON.
// It parses the source again, so keep the result. A map that has no source, as in a shared page, has no attributes.
std::vector<Attribute> attributes_of(const Document& document, PathIndex path);

}  // namespace segstep
