// What the pointer does on the canvas, for each tool. Positions are from the canvas's top left.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

enum class Button : std::uint8_t { left, right, middle };

void press_pointer(Debugger& debugger, Px at, Button button, bool shift);
void release_pointer(Debugger& debugger, Px at, Button button);
void move_pointer(Debugger& debugger, Px to, bool over_canvas);
void turn_wheel(Debugger& debugger, Px at, float notches);
void pinch_canvas(Debugger& debugger, Px at, Px moved, float spread);

// A drag is followed once a frame, however often the pointer reports.
void continue_drag(Debugger& debugger);

// The exact coordinates of the vertex under the pointer, and what a click there would do. Empty if there is nothing.
std::string hover_text(const Debugger& debugger);

}  // namespace segstep::ui
