// The debugger's canvas as draw records.
#pragma once

#include "ui/canvas/canvas.hpp"
#include "ui/shell/debugger.hpp"

namespace segstep::ui {

const Palette& palette_of(const Preferences& preferences);

// With the features' layers. It refers to the debugger, and has every segment drawn as a line.
CanvasContent content_of_canvas(const Debugger& debugger);

// For the window, with the tools' marks. A dense scene asks for a new backdrop if the view has moved.
Picture picture_for_window(Debugger& debugger, float text_scale);

}  // namespace segstep::ui
