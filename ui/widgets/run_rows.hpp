// What every line of a run has, whoever wrote it.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace segstep::ui {

// Shades the line if it is current or marked, keeps it in view, and makes it current on a double click.
void run_row(Frame& frame, std::size_t index, float width, const std::function<void()>& content);

}  // namespace segstep::ui
