// Moving the cursor on the user's word. Each of these first stops whatever was moving it: play, a stroke, Follow.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

void stand_still(Debugger& debugger);

void go_to(Debugger& debugger, const Cursor& cursor);
void jump_to_step(Debugger& debugger, StepIndex step);  // and shows its pair well
void jump_to_pair(Debugger& debugger, SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame);

void step_once(Debugger& debugger, Direction direction);
void step_head(Debugger& debugger, Direction direction);
void go_to_time(Debugger& debugger, double ms);  // by the replay clock
void go_to_end(Debugger& debugger, Direction direction);

// Into the run, through it, and on into the next. `move_by_line` leaves play on, and returns false at the trace's end.
void step_line(Debugger& debugger, Direction direction);
bool move_by_line(Debugger& debugger, Direction direction);
void leave_run(Debugger& debugger);
void present_next(Debugger& debugger, Direction direction);  // a line, or where the steps are the lesson a step

StepRange ahead(const Workspace& workspace, Direction direction);  // the steps on one side of the cursor

enum class Sought : std::uint8_t { hit, wrong_verdict };
void seek(Debugger& debugger, Sought sought, Direction direction);
const std::vector<StepIndex>& surveyed_steps(const Analysis& analysis, Sought sought);
bool may_lie_ahead(const Workspace& workspace, Sought sought, Direction direction);

// The search behind seek. It runs on this thread, and moves nothing.
std::optional<StepIndex> find_first(const Trace& trace, Sought sought, StepRange range, Direction direction,
                                    Progress* progress);

// Goes to the step that `find` gives in the background, or says that there is no such `noun`.
using Finder = std::function<std::optional<StepIndex>(const Trace&, Progress*)>;
void search_for(Debugger& debugger, const std::string& noun, Direction direction, const Finder& find);

}  // namespace segstep::ui
