// Going from one fault of a map to the next.
#pragma once

#include <span>

#include "ui/state/debugger.hpp"

namespace segstep::ui {

inline constexpr std::string_view only_one_path_is_checked =
    "This path has no fault by itself. To check the whole map, choose all paths in the Paths table.";

std::span<const Contact> faults_of(const Workspace& workspace);  // none until they are found
const Contact* shown_fault(const Workspace& workspace);

void show_fault(Workspace& workspace, const Contact& fault);  // framed with its nearest vertices
void seek_fault(Debugger& debugger, Direction direction);     // after the last comes the first

// Where a map opens: at its first fault. If it has only lines, at its first crossing.
void show_first_contact(Debugger& debugger, const SceneContacts& contacts);

}  // namespace segstep::ui
