// The current pair, where it is not two segments.
#pragma once

#include "ui/canvas/canvas.hpp"
#include "ui/canvas/figures.hpp"

namespace segstep::ui {

inline Colour colour_of_shape(std::size_t which, const Palette& palette) {
    return which == 0 ? palette.line1 : palette.line2;
}

std::string label_of_shape(ShapeKinds kinds, std::size_t which);  // "circle", or "first circle"

void draw_shape_pair(Sheet& sheet, const CanvasContent& content);
void show_shapes_in_inset(Sheet& sheet, const CanvasContent& content);  // if they cannot be seen otherwise
void draw_diagram(const Easel& easel);

}  // namespace segstep::ui
