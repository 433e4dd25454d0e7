// Putting what the window shows into a page, and showing what a page holds.
#pragma once

#include "ui/state/debugger.hpp"

namespace segstep::ui {

void share(Debugger& debugger);                          // asks for a file name
void open_shared(Debugger& debugger, std::string page);  // in the background

}  // namespace segstep::ui
