// The debugger's canvas as draw records.
#pragma once

#include "ui/picture/stills.hpp"
#include "ui/state/debugger.hpp"

namespace segstep::ui {

const Palette& palette_of(const Preferences& preferences);

// For the window, with the tools' marks. A dense scene asks for a new backdrop if the view has moved.
Picture picture_for_window(Debugger& debugger, float text_scale);

// The same canvas with every segment as a line, in the view of the shot, and with its panel.
Picture picture_for_export(const Debugger& debugger, const Shot& shot);

}  // namespace segstep::ui
