// Putting what the window shows into a page or a picture, and showing what a page holds.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

void ask_for_picture(Debugger& debugger);
void open_shared(Debugger& debugger, std::string page);  // in the background

}  // namespace segstep::ui
