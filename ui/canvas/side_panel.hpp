// What a picture shows, in words beside it: the step's number, its sentence and its run.
#pragma once

#include "ui/canvas/canvas.hpp"

namespace segstep::ui {

// Widens a picture of the canvas to `width`, with the panel at its right. The run is the content's, if it has one.
void add_side_panel(Picture& picture, float width, const CanvasContent& content, const Palette& palette);

}  // namespace segstep::ui
