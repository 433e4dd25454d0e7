// segstep's own format: a line for the version, then a line for each setting, path and point.
#pragma once

#include <string>
#include <string_view>

#include "core/system/platform.hpp"
#include "segstep/document.hpp"

namespace segstep {

// The version, settings, step, bookmarks and points of a document that has a scene.
void write_segstep(const Document& document, const Sink& sink);

// Lines to append to such a file while drawing.
std::string segstep_path_line();
std::string segstep_point_line(Point point, double time_ms);

// For read_file.
struct Reading;
bool is_segstep(std::string_view start);
void read_segstep(Reading& reading);

}  // namespace segstep
