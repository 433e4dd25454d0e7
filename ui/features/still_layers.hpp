// The features' layers that need no window. They are built without one, for `render`, from the files *_layer.cpp.
#pragma once

#include <set>

#include "ui/canvas/canvas.hpp"

namespace segstep::ui {

void draw_areas(Sheet& sheet, const CanvasContent& content);
void draw_search(Sheet& sheet, const CanvasContent& content);
void draw_log_frame(Sheet& sheet, const CanvasContent& content, const std::set<std::string>& hidden_layers);
Colour layer_colour(const Log& log, TextIndex layer, const Palette& palette);

inline std::vector<Layer> still_layers() {
    return {draw_areas, draw_search,
            [](Sheet& sheet, const CanvasContent& content) { draw_log_frame(sheet, content, {}); }};
}

}  // namespace segstep::ui
