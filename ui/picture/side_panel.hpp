// What a picture shows, in words beside it: the step's number, its sentence and its run.
#pragma once

#include "ui/picture/canvas.hpp"

namespace segstep::ui {

// The part of a picture of this size that a panel leaves to the canvas.
Px beside_panel(Px whole);
float width_with_panel(float canvas_width);

// Widens a picture of the canvas to `width`, with the panel at its right. The run is the content's, if it has one.
void add_side_panel(Picture& picture, float width, const CanvasContent& content, const Palette& palette);

}  // namespace segstep::ui
