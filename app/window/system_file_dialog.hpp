// The desktop's own file dialog, through the program that KDE or GNOME has for that.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::app {

// The window waits behind a dialog of its own meanwhile. With no such program, it shows its own browser instead.
void choose_with_system_dialog(ui::Debugger& debugger, const ui::FileDialog& dialog);

// Closes the system's dialog if the user has cancelled the one that waits for it.
void end_abandoned_system_dialog(ui::Debugger& debugger);

}  // namespace segstep::app
