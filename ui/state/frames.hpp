// Getting about in a game's log: by frames, and by the objects in them.
#pragma once

#include "ui/state/debugger.hpp"

namespace segstep::ui {

bool has_frames(const Debugger& debugger);
void step_frame(Debugger& debugger, Direction direction);  // in the order of their numbers
void go_to_frame(Debugger& debugger, double number);       // throws Error if there is none

// Shows the trail of the current pair's first named object, then of its second, then none.
void follow_next_object(Debugger& debugger);
void show_trail_of(Workspace& workspace, const std::string& name);

}  // namespace segstep::ui
