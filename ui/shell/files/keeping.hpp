// Keeps the autosave of the open work current, and brings an abandoned one back.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

// A folder that cannot be written must not stop the work, so these complain once and give up.
void rewrite_autosave(Debugger& debugger);
void append_to_autosave(Debugger& debugger, std::string_view lines);
void keep_autosave(Debugger& debugger);  // after any change but a new point of a stroke

WorkState state_of(const Workspace& workspace);

void offer_autosave(Debugger& debugger);
void discard_offered_autosave(Debugger& debugger);
// It does not ask about unsaved work. One that cannot be read is renamed, so that the next can be offered.
void recover_autosave(Debugger& debugger, const AbandonedAutosave& autosave);

}  // namespace segstep::ui
