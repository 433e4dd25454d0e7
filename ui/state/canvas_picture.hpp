// The debugger's canvas as draw records.
#pragma once

#include "ui/picture/palette.hpp"
#include "ui/state/debugger.hpp"

namespace segstep::ui {

const Palette& palette_of(const Preferences& preferences);

// For the window, with the tools' marks. A dense scene asks for a new backdrop if the view has moved.
Picture picture_for_window(Debugger& debugger, float text_scale);

// The same canvas with every segment as a line.
Picture picture_for_export(const Debugger& debugger);

}  // namespace segstep::ui
