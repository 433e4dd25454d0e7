// Conditions and rectangles at which Continue stops.
#pragma once

#include "ui/shell/debugger.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct Breakpoint {
    std::string text;
    std::optional<Box> region;  // if it was marked on the canvas
    bool enabled = true;
};

struct Breakpoints {
    std::vector<Breakpoint> list;
    std::string refused, problem;  // the last text that was no expression, and why
    std::vector<Point> marking;    // the corners of a rectangle that is being dragged
};

void breakpoints_panel(Frame& frame, const Breakpoints& breakpoints);

}  // namespace segstep::ui
