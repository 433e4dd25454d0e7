// Finds how to call one function as a test of two shapes, by trying each spelling of its arguments in each layout.
#pragma once

#include "core/code/calls/call_search.hpp"

namespace segstep {

struct ShapeSearchOptions {
    Occasion occasion = Occasion::search;
    std::optional<ShapeKinds> named_kinds;
    bool only_polygons = false;
};

CallSearch search_shape_calls(LoadedFile& file, const FileFunction& function, const ShapeSearchOptions& options);

}  // namespace segstep
