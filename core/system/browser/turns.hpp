// For work in a page that waits without looking at a Progress.
#pragma once

namespace segstep {

// Lets frames and other tasks have their turn, if this is a task and its slice is used up.
void end_slice_if_due();

}  // namespace segstep
