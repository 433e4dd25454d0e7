// Keeps up with a log that its program is still writing.
#pragma once

#include "ui/state/debugger.hpp"

namespace segstep::ui {

inline constexpr double log_poll_ms = 100;

// Takes in new rows. With Follow on, the cursor stays at the last of them. Returns whether there were any.
bool follow_log(Debugger& debugger);

}  // namespace segstep::ui
