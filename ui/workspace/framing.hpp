// Moves the view to what matters.
#pragma once

#include "ui/workspace/workspace.hpp"

namespace segstep::ui {

void fit_all(Workspace& workspace);
void zoom_to_pair(Workspace& workspace);

// Zooms until the computed and the true point are apart, or else to single ulps.
void magnify(Workspace& workspace);

// After a jump: zooms to the pair, with the loop it closes, unless they can already be seen well.
void reveal_pair(Workspace& workspace);

// After a step: moves the view only if the head has left it.
void keep_head_in_view(Workspace& workspace);

}  // namespace segstep::ui
