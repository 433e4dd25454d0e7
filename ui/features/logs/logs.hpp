// A game's log in the window: its frames, layers and objects, and keeping up with it as it grows.
#pragma once

#include <set>

#include "ui/shell/debugger.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct LogState {
    std::set<std::string> hidden_layers;
    std::string followed;        // the name of the object whose trail is shown, if any
    std::vector<Segment> trail;  // its segments in all frames, or the way that its shape took
    bool is_stuck = false;       // at a bad line, until the log is written afresh
    double polled_ms = 0;
};

void step_frame(Debugger& debugger, Direction direction);  // in the order of their numbers
void go_to_frame(Debugger& debugger, double number);       // throws Error if there is none

// Shows the trail of the current pair's first named object, then of its second, then none.
void follow_next_object(Debugger& debugger);
void show_trail_of(Workspace& workspace, const std::string& name);

// Takes in new rows. While following, the cursor stays at the last of them. Returns whether there were any.
bool follow_log(Debugger& debugger);

void frame_buttons(Frame& frame);
void layer_switches(Frame& frame);
void logged_values(Frame& frame);
void untested_table(Frame& frame);

}  // namespace segstep::ui
