// The Draw tool: turns the pointer's movement into a recording, traced and autosaved point by point.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

// Replaces what is open, without asking.
void start_recording(Debugger& debugger);

// Nothing is recorded, or replaced, until the pointer has moved far enough to make a segment.
void begin_stroke(Debugger& debugger, Px at);
void extend_stroke(Debugger& debugger, Px to);
void end_stroke(Debugger& debugger);
void finish_stroke(Debugger& debugger);  // and goes back to the last loop that it closed, if any

void expire_tail(Debugger& debugger);

}  // namespace segstep::ui
