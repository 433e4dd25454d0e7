// The Edit tool's changes to the selected vertex.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

// False while the scene on the screen is not the latest, or is about to be replaced.
bool can_edit(const Debugger& debugger);

double typed_coordinate(const std::string& text);  // throws Error unless it is a finite number

// `before` is the whole scene as it was when the drag began. Leaves the history to the caller.
void move_selected(Workspace& workspace, const Scene& before, Point to, Shared shared = Shared::together);

void apply_edit(Workspace& workspace, Scene edited);  // so that it can be undone
void type_selected(Workspace& workspace, double Point::* axis, const std::string& text);
void delete_selected(Workspace& workspace);
void delete_path(Workspace& workspace, PathIndex shown);
void insert_vertex(Workspace& workspace, SegmentIndex on, Point point);  // and selects it
void insert_after_selected(Workspace& workspace);

}  // namespace segstep::ui
