// Play: at the recorded pace, or so many steps or lines a second.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

bool has_times(const Trace& trace);
float Preferences::* step_rate_for(const Trace& trace);
void toggle_play(Debugger& debugger);
void play_on(Debugger& debugger, double elapsed_ms);

}  // namespace segstep::ui
