// Play: at the recorded pace, or so many steps or lines a second.
#pragma once

#include "ui/state/debugger.hpp"

namespace segstep::ui {

bool has_times(const Trace& trace);
void toggle_play(Debugger& debugger);
void play_on(Debugger& debugger, double elapsed_ms);

}  // namespace segstep::ui
